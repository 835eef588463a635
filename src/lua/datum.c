#include "lua/datum.h"

#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

Datum datum_at(lua_State *L, int index)
{
    Datum datum = {.type = DATUM_STRING};
    switch (lua_type(L, index)) {
    case LUA_TNONE:
    case LUA_TNIL: return (Datum){.type = DATUM_NIL};
    case LUA_TBOOLEAN: return (Datum){DATUM_BOOLEAN, .integer = lua_toboolean(L, index)};
    case LUA_TNUMBER:
        return lua_isinteger(L, index) ? (Datum){DATUM_INTEGER, .integer = lua_tointeger(L, index)}
                                       : (Datum){DATUM_FLOAT, .number = lua_tonumber(L, index)};
    case LUA_TSTRING:
        datum.string.bytes = lua_tolstring(L, index, &datum.string.length);
        return datum;
    default:
        return handle_test(L, index) ? (Datum){DATUM_HANDLE, .handle = *handle_test(L, index)}
                                     : (Datum){.type = DATUM_OTHER};
    }
}

void datum_push(lua_State *L, Datum datum)
{
    switch (datum.type) {
    case DATUM_INTEGER: lua_pushinteger(L, datum.integer); break;
    case DATUM_FLOAT: lua_pushnumber(L, datum.number); break;
    case DATUM_STRING: lua_pushlstring(L, datum.string.bytes, datum.string.length); break;
    case DATUM_BOOLEAN: lua_pushboolean(L, datum.integer != 0); break;
    case DATUM_HANDLE: handle_push(L, datum.handle); break;
    default: lua_pushnil(L);
    }
}

static int compare_strings(Datum a, Datum b)
{
    size_t shorter = a.string.length < b.string.length ? a.string.length : b.string.length;
    int order = memcmp(a.string.bytes, b.string.bytes, shorter);
    return order ? order : COMPARE(a.string.length, b.string.length);
}

/* As keys they can tie only where the integer rounds up to a float that is beyond every integer. */
static int compare_mixed(lua_Integer integer, lua_Number number)
{
    return (lua_Number)integer <= number ? -1 : 1;
}

int datum_compare(Datum a, Datum b)
{
    if (a.type == DATUM_INTEGER && b.type == DATUM_FLOAT)
        return compare_mixed(a.integer, b.number);
    if (a.type == DATUM_FLOAT && b.type == DATUM_INTEGER)
        return -compare_mixed(b.integer, a.number);
    if (a.type != b.type)
        return COMPARE(a.type, b.type);
    switch (a.type) {
    case DATUM_INTEGER:
    case DATUM_BOOLEAN: return COMPARE(a.integer, b.integer);
    case DATUM_FLOAT: return COMPARE(a.number, b.number);
    case DATUM_STRING: return compare_strings(a, b);
    case DATUM_HANDLE: return COMPARE(a.handle.id, b.handle.id);
    default: return 0;
    }
}
