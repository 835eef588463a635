/* The functions of `math` whose results would otherwise differ from machine to machine. */
#include "base/trig.h"
#include "lua/sandbox_parts.h"

static const struct {
    const char *name;
    double (*function)(double);
} OF_ONE_NUMBER[] = {
    {"sin", trig_sin},   {"cos", trig_cos},   {"tan", trig_tan},
    {"asin", trig_asin}, {"acos", trig_acos}, {"exp", trig_exp},
};

/* Only some builds of Lua have these. */
static const char *const LEFT_OVER[] = {"cosh",  "sinh",  "tanh",  "pow",
                                        "log10", "frexp", "ldexp", "atan2"};

static int give(lua_State *L, double number)
{
    vm_charge(L, VM_CALL_COST);
    lua_pushnumber(L, number);
    return 1;
}

static int of_one_number(lua_State *L)
{
    return give(
        L, OF_ONE_NUMBER[lua_tointeger(L, lua_upvalueindex(1))].function(luaL_checknumber(L, 1)));
}

static int math_atan(lua_State *L)
{
    return give(L, trig_atan2(luaL_checknumber(L, 1), luaL_optnumber(L, 2, 1)));
}

static int math_log(lua_State *L)
{
    double logarithm = trig_log(luaL_checknumber(L, 1));
    if (lua_isnoneornil(L, 2))
        return give(L, logarithm);
    /* So that log(1000, 10) is 3, as people expect, and not a hair under. */
    logarithm /= trig_log(luaL_checknumber(L, 2));
    double whole = floor(logarithm + 0.5);
    return give(L, fabs(logarithm - whole) <= 1e-15 * fabs(whole) ? whole : logarithm);
}

static int math_random(lua_State *L)
{
    int count = lua_gettop(L);
    if (count == 0)
        return give(L, random_unit(vm_of(L)->random));
    lua_Integer low = count > 1 ? luaL_checkinteger(L, 1) : 1,
                high = luaL_checkinteger(L, count > 1 ? 2 : 1);
    if (count == 1 && high == 0) {
        low = LUA_MININTEGER;
        high = LUA_MAXINTEGER;
    }
    luaL_argcheck(L, low <= high, count, "interval is empty");
    lua_pushinteger(L, random_between(vm_of(L)->random, low, high));
    return 1;
}

static int math_randomseed(lua_State *L)
{
    if (lua_gettop(L) > 0)
        *vm_of(L)->random = random_stream(hash_number(0, luaL_checknumber(L, 1)), 0);
    return 0;
}

void sandbox_numbers(lua_State *L)
{
    static const luaL_Reg OTHERS[] = {{"atan", math_atan},
                                      {"log", math_log},
                                      {"random", math_random},
                                      {"randomseed", math_randomseed},
                                      {0}};
    lua_getglobal(L, "math");
    luaL_setfuncs(L, OTHERS, 0);
    for (int i = 0; i < COUNT_OF(OF_ONE_NUMBER); i++) {
        lua_pushinteger(L, i);
        lua_pushcclosure(L, of_one_number, 1);
        lua_setfield(L, -2, OF_ONE_NUMBER[i].name);
    }
    for (int i = 0; i < COUNT_OF(LEFT_OVER); i++) {
        lua_pushnil(L);
        lua_setfield(L, -2, LEFT_OVER[i]);
    }
    lua_pop(L, 1);
}
