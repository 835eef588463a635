/* Values as text, with no address in it and nothing that depends on the processor. */
#include "base/utf8.h"
#include "lua/raise.h"
#include "lua/sandbox_parts.h"

#include <math.h>
#include <string.h>

enum { PRINT_COST = 500 };

/* The sign that 0/0 has depends on the processor. */
static bool is_nan(lua_State *L, int index)
{
    return lua_type(L, index) == LUA_TNUMBER && isnan(lua_tonumber(L, index));
}

static void settle_nans(lua_State *L)
{
    for (int i = 1; i <= lua_gettop(L); i++) {
        if (is_nan(L, i)) {
            lua_pushnumber(L, copysign(NAN, 1));
            lua_replace(L, i);
        }
    }
}

const char *sandbox_to_string(lua_State *L, int index)
{
    index = lua_absindex(L, index);
    if (luaL_callmeta(L, index, "__tostring")) {
        if (!lua_isstring(L, -1))
            VM_RAISE(L, "__tostring must return a string");
        return lua_tostring(L, -1);
    }
    if (is_nan(L, index))
        return lua_pushstring(L, "nan");
    if (lua_isstring(L, index) || lua_isboolean(L, index) || lua_isnil(L, index))
        return luaL_tolstring(L, index, NULL);
    return lua_pushstring(L, luaL_typename(L, index));
}

static int base_tostring(lua_State *L)
{
    luaL_checkany(L, 1);
    vm_charge(L, 4 * VM_CALL_COST);
    sandbox_to_string(L, 1);
    return 1;
}

static int base_print(lua_State *L)
{
    Vm *vm = vm_of(L);
    char raw[1024] = "", line[1024];
    int count = lua_gettop(L);
    vm_charge(L, PRINT_COST + count * VM_CALL_COST);
    for (int i = 1; i <= count; i++) {
        size_t used = strlen(raw);
        snprintf(raw + used, sizeof raw - used, "%s%.1000s", i > 1 ? " " : "",
                 sandbox_to_string(L, i));
        lua_pop(L, 1);
    }
    utf8_copy_printable(line, sizeof line, raw);
    vm->host->print(vm, line);
    return 0;
}

int sandbox_settle_format(lua_State *L)
{
    size_t length;
    const char *format = luaL_checklstring(L, 1, &length);
    int argument = 1;
    settle_nans(L);
    for (size_t i = 0; i < length; i++) {
        if (format[i] != '%' || format[++i] == '%')
            continue;
        i += strspn(format + i, "-+ #0123456789.");
        if (format[i] == 'p')
            VM_RAISE(L, "%%p is not available to scripts (addresses differ from run to run)");
        if (++argument <= lua_gettop(L) && format[i] == 's') {
            sandbox_to_string(L, argument);
            lua_replace(L, argument);
        }
    }
    return argument;
}

/* What an option that leaves something to the machine means on a little-endian one of 64 bits. */
static const char *spelt_out(const char *option)
{
    bool sized = option[1] >= '0' && option[1] <= '9';
    switch (*option) {
    case '=': return "<";
    case 'l': return sized ? NULL : "i8";
    case 'L':
    case 'T': return sized ? NULL : "I8";
    case 's': return sized ? NULL : "s8";
    case '!': return sized ? NULL : "!8";
    default: return NULL;
    }
}

void sandbox_settle_packing(lua_State *L)
{
    const char *option = luaL_checkstring(L, 1);
    Meter *meter = &vm_of(L)->meter;
    double work = meter->work; /* the script has paid for its format already */
    luaL_Buffer format;
    luaL_buffinit(L, &format);
    luaL_addchar(&format, '<');
    for (; *option; option++) {
        const char *spelt = spelt_out(option);
        luaL_addlstring(&format, spelt ? spelt : option, spelt ? strlen(spelt) : 1);
    }
    luaL_pushresult(&format);
    lua_replace(L, 1);
    meter->work = work;
    settle_nans(L);
}

void sandbox_text(lua_State *L)
{
    sandbox_replace(L, "_G",
                    (const luaL_Reg[]){{"tostring", base_tostring}, {"print", base_print}, {0}});
}
