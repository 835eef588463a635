#include "lua/sandbox.h"

#include "lua/keys.h"
#include "lua/raise.h"
#include "lua/sandbox_parts.h"
#include "lua/shared.h"

#include <lualib.h>
#include <string.h>

static const char *const WITHHELD[] = {
    "collectgarbage", "coroutine", "debug",   "dofile",  "io",   "load", "loadfile",
    "loadstring",     "os",        "package", "require", "warn", NULL,
};

enum { PCALL_COST = 20, CAUGHT_COST = 200 };

/* The stack holds the handler or nil, then the results or the error. */
static int after_protected(lua_State *L, int status, lua_KContext unused)
{
    (void)unused;
    const Vm *vm = vm_of(L);
    bool failed = status != LUA_OK && status != LUA_YIELD;
    if (failed && (vm->meter.work > vm->meter.budget || vm->fault->text[0]))
        return lua_error(L);
    if (failed) {
        vm_charge(L, CAUGHT_COST);
        /* Lua would run the handler at the error, where hooks may be off. This one runs after. */
        if (!lua_isnil(L, 1)) {
            lua_pushvalue(L, 1);
            lua_insert(L, -2);
            lua_pcall(L, 1, 1, 0);
            vm_charge(L, 0);
        }
    }
    luaL_checkstack(L, 1, NULL);
    lua_pushboolean(L, !failed);
    lua_replace(L, 1);
    return lua_gettop(L);
}

static int call_protected(lua_State *L)
{
    vm_charge(L, PCALL_COST);
    return after_protected(L, lua_pcallk(L, lua_gettop(L) - 2, LUA_MULTRET, 0, 0, after_protected),
                           0);
}

static int base_pcall(lua_State *L)
{
    luaL_checkany(L, 1);
    lua_pushnil(L);
    lua_insert(L, 1);
    return call_protected(L);
}

static int base_xpcall(lua_State *L)
{
    luaL_checktype(L, 2, LUA_TFUNCTION);
    lua_pushvalue(L, 2);
    lua_remove(L, 2);
    lua_insert(L, 1);
    return call_protected(L);
}

static const char *const REFUSED[] = {"__gc", "__close", "__mode"};

bool sandbox_refuses_metamethod(const char *name)
{
    for (int i = 0; i < COUNT_OF(REFUSED); i++)
        if (strcmp(REFUSED[i], name) == 0)
            return true;
    return false;
}

void sandbox_set_metatable(lua_State *L, int index)
{
    for (int i = 0; lua_istable(L, -1) && i < COUNT_OF(REFUSED); i++) {
        lua_pushstring(L, REFUSED[i]);
        if (lua_rawget(L, -2) != LUA_TNIL)
            VM_RAISE(L, "%s is not available to scripts (remove it from the metatable)",
                     REFUSED[i]);
        lua_pop(L, 1);
    }
    lua_setmetatable(L, index);
}

static int base_setmetatable(lua_State *L)
{
    vm_charge(L, VM_CALL_COST);
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_argexpected(L, lua_isnil(L, 2) || lua_istable(L, 2), 2, "nil or table");
    if (luaL_getmetafield(L, 1, "__metatable") != LUA_TNIL)
        VM_RAISE(L, "cannot change a protected metatable");
    lua_settop(L, 2);
    sandbox_set_metatable(L, 1);
    return 1;
}

static int base_rawset(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_checkany(L, 3);
    lua_settop(L, 3);
    (shared_is_view(L, 1) ? lua_settable : lua_rawset)(L, 1);
    return 1;
}

void sandbox_explain_global(lua_State *L, const char *name, char *message, size_t size)
{
    Guess guess = guess_start(name);
    lua_pushglobaltable(L);
    int globals = lua_gettop(L);
    TABLE_EACH (L, globals) {
        vm_charge(L, 10 * VM_CALL_COST);
        if (lua_type(L, -2) == LUA_TSTRING)
            guess_offer(&guess, lua_tostring(L, -2));
    }
    lua_pop(L, 1);
    if (name_index(WITHHELD, name) >= 0)
        snprintf(message, size, "'%s' is not available to scripts (see gulch-enemy(5))", name);
    else if (strcmp(name, "me") == 0)
        snprintf(message, size, "unknown global 'me' (take it as a parameter: function(me))");
    else
        snprintf(message, size, "unknown global '%.60s' (%s)", name,
                 guess_advice(&guess, "declare it with local before this line"));
}

/* Upvalue 1 holds the names of the globals that were ever assigned, which may now be nil. */
static int read_missing_global(lua_State *L)
{
    lua_pushvalue(L, 2);
    if (lua_rawget(L, lua_upvalueindex(1)) != LUA_TNIL || lua_type(L, 2) != LUA_TSTRING)
        return 0;
    char message[320];
    sandbox_explain_global(L, lua_tostring(L, 2), message, sizeof message);
    VM_RAISE(L, "%s", message);
}

static int declare_global(lua_State *L)
{
    lua_pushvalue(L, 2);
    lua_pushboolean(L, true);
    lua_rawset(L, lua_upvalueindex(1));
    lua_rawset(L, 1);
    return 0;
}

static void guard_globals(lua_State *L)
{
    static const luaL_Reg GUARDS[] = {
        {"__index", read_missing_global}, {"__newindex", declare_global}, {0}};
    lua_pushglobaltable(L);
    lua_newtable(L);
    lua_newtable(L);
    luaL_setfuncs(L, GUARDS, 1);
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_setmetatable(L, -2);
    lua_pop(L, 1);
}

void sandbox_open(lua_State *L)
{
    static const luaL_Reg LIBRARIES[] = {
        {LUA_GNAME, luaopen_base},        {LUA_MATHLIBNAME, luaopen_math},
        {LUA_STRLIBNAME, luaopen_string}, {LUA_TABLIBNAME, luaopen_table},
        {LUA_UTF8LIBNAME, luaopen_utf8},
    };
    static const luaL_Reg BASE[] = {
        {"pcall", base_pcall},
        {"xpcall", base_xpcall},
        {"setmetatable", base_setmetatable},
        {"rawset", base_rawset},
        {0},
    };
    for (int i = 0; i < COUNT_OF(LIBRARIES); i++) {
        luaL_requiref(L, LIBRARIES[i].name, LIBRARIES[i].func, true);
        lua_pop(L, 1);
    }
    for (const char *const *name = WITHHELD; *name; name++) {
        lua_pushnil(L);
        lua_setglobal(L, *name);
    }
    lua_getglobal(L, LUA_STRLIBNAME);
    lua_pushnil(L);
    lua_setfield(L, -2, "dump");
    lua_pop(L, 1);
    sandbox_replace(L, LUA_GNAME, BASE);
    sandbox_text(L);
    sandbox_meter(L);
    sandbox_order(L);
    sandbox_numbers(L);
    guard_globals(L);
}
