/* The hook sees nothing of what happens inside a C function, so the library functions that can run
 * long are charged for before they start. */
#include "base/vec.h"
#include "lua/pattern.h"
#include "lua/sandbox_parts.h"

#include <string.h>

static double by_length(lua_State *L)
{
    double work = 0;
    for (int i = 1; i <= lua_gettop(L); i++)
        work += 1 + (lua_type(L, i) == LUA_TSTRING ? (double)lua_rawlen(L, i) / 16 : 0);
    return work;
}

static double by_count(lua_State *L)
{
    return lua_gettop(L);
}
static double repeats(lua_State *L)
{
    return (double)luaL_checkinteger(L, 2) / 4;
}

/* The items that inserting or removing at the position in argument 2 has to shift. */
static double shifted(lua_State *L, int arguments)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    return lua_gettop(L) < arguments
               ? 0
               : 2 * ((double)luaL_len(L, 1) - (double)luaL_optinteger(L, 2, LUA_MAXINTEGER));
}

static double inserted(lua_State *L)
{
    return shifted(L, 3);
}
static double removed(lua_State *L)
{
    return shifted(L, 2);
}

/* The items from the index in argument `first` to the one in the next. */
static double spanned(lua_State *L, int first)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_Integer last =
        lua_isnoneornil(L, first + 1) ? luaL_len(L, 1) : luaL_checkinteger(L, first + 1);
    return 2 * ((double)last - (double)luaL_optinteger(L, first, 1));
}

static double copied(lua_State *L)
{
    return spanned(L, 2);
}
static double joined(lua_State *L)
{
    return 4 * spanned(L, 3);
}

static double formatted(lua_State *L)
{
    int arguments = sandbox_settle_format(L);
    return by_length(L) + 5 * VM_CALL_COST * arguments;
}

static double packed(lua_State *L)
{
    double work = by_length(L);
    sandbox_settle_packing(L);
    return work;
}

static double searched(lua_State *L, PatternUse use, int start_argument, lua_Integer matches)
{
    const Vm *vm = vm_of(L);
    PatternSearch search = {
        .use = use, .matches = matches, .limit = vm->meter.budget - vm->meter.work};
    search.subject = luaL_checklstring(L, 1, &search.subject_length);
    search.pattern = luaL_checklstring(L, 2, &search.pattern_length);
    lua_Integer start = start_argument ? luaL_optinteger(L, start_argument, 1) : 1;
    double offset = start < 0 ? (double)search.subject_length + (double)start : (double)start - 1;
    search.start = (size_t)clamp(offset, 0, (double)search.subject_length);
    return pattern_work(&search);
}

static double found(lua_State *L)
{
    bool plain = lua_toboolean(L, 4) || !strpbrk(luaL_checkstring(L, 2), "^$*+?.([%-");
    return searched(L, plain ? PATTERN_PLAIN : PATTERN_ANCHORABLE, 3, 1);
}

static double matched(lua_State *L)
{
    return searched(L, PATTERN_ANCHORABLE, 3, 1);
}
static double iterated(lua_State *L)
{
    return searched(L, PATTERN_FLOATING, 3, LUA_MAXINTEGER);
}
static double substituted(lua_State *L)
{
    /* The replacement is read again for every match. */
    double replacement = lua_type(L, 3) == LUA_TSTRING ? (double)lua_rawlen(L, 3) : 0;
    return searched(L, PATTERN_ANCHORABLE, 0, luaL_optinteger(L, 4, LUA_MAXINTEGER)) *
           (1 + replacement / 64);
}

static const struct {
    const char *library, *name;
    double (*work)(lua_State *L);
} METERS[] = {
    {"_G", "tonumber", by_length},    {"_G", "select", by_count},
    {"_G", "rawequal", by_length},    {"string", "byte", by_count},
    {"string", "char", by_count},     {"string", "find", found},
    {"string", "format", formatted},  {"string", "gmatch", iterated},
    {"string", "gsub", substituted},  {"string", "lower", by_length},
    {"string", "match", matched},     {"string", "pack", packed},
    {"string", "packsize", packed},   {"string", "rep", repeats},
    {"string", "reverse", by_length}, {"string", "unpack", packed},
    {"string", "upper", by_length},   {"table", "concat", joined},
    {"table", "insert", inserted},    {"table", "move", copied},
    {"table", "remove", removed},     {"table", "unpack", copied},
    {"utf8", "char", by_count},       {"utf8", "codepoint", by_count},
    {"utf8", "len", by_length},       {"utf8", "offset", by_length},
};

/* Calls the original directly, so that its errors still name the script's line. */
static int metered(lua_State *L)
{
    vm_charge(L, VM_CALL_COST + greater(0, METERS[lua_tointeger(L, lua_upvalueindex(2))].work(L)));
    int results = lua_tocfunction(L, lua_upvalueindex(1))(L);
    vm_of(L)->meter.work += results;
    return results;
}

void sandbox_meter(lua_State *L)
{
    for (int i = 0; i < COUNT_OF(METERS); i++) {
        lua_getglobal(L, METERS[i].library);
        lua_getfield(L, -1, METERS[i].name);
        lua_pushinteger(L, i);
        lua_pushcclosure(L, metered, 2);
        lua_setfield(L, -2, METERS[i].name);
        lua_pop(L, 1);
    }
}
