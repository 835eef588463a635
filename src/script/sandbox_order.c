/* pairs, next and table.sort, in an order that does not depend on addresses or hash seeds. */
#include "script/sandbox.h"

#include "script/handle.h"

#include <string.h>

enum { COMPARISON_COST = 6 };

typedef bool Less(lua_State *L, int a, int b);

static int key_rank(lua_State *L, int index)
{
    switch (lua_type(L, index)) {
    case LUA_TNUMBER: return 0;
    case LUA_TSTRING: return 1;
    case LUA_TBOOLEAN: return 2;
    default:
        if (!handle_test(L, index))
            VM_RAISE(
                L,
                "a key that is a %s has no fixed order (use numbers, strings, booleans or handles as keys)",
                luaL_typename(L, index));
        return 3;
    }
}

static bool key_less(lua_State *L, int a, int b)
{
    int rank = key_rank(L, a), other = key_rank(L, b);
    if (rank != other)
        return rank < other;
    if (lua_isboolean(L, a))
        return lua_toboolean(L, a) < lua_toboolean(L, b);
    if (lua_isuserdata(L, a))
        return handle_test(L, a)->id < handle_test(L, b)->id;
    return lua_compare(L, a, b, LUA_OPLT);
}

/* By the function in argument 2, if there is one. */
static bool value_less(lua_State *L, int a, int b)
{
    if (lua_isnil(L, 2))
        return lua_compare(L, a, b, LUA_OPLT);
    lua_pushvalue(L, 2);
    lua_pushvalue(L, a);
    lua_pushvalue(L, b);
    lua_call(L, 2, 1);
    bool less = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return less;
}

static bool charged_less(lua_State *L, Less *less, int a, int b)
{
    vm_charge(L, COMPARISON_COST +
                     (lua_type(L, a) == LUA_TSTRING ? (double)lua_rawlen(L, a) / 32 : 0));
    return less(L, a, b);
}

/* Merges two neighbouring runs of the table below the top into the table on top. */
static void merge(lua_State *L, Less *less, lua_Integer left, lua_Integer middle, lua_Integer end)
{
    int to = lua_gettop(L), from = to - 1;
    for (lua_Integer out = left, right = middle; out < end; out++) {
        lua_rawgeti(L, from, left);
        lua_rawgeti(L, from, right);
        bool take_right = left == middle || (right < end && charged_less(L, less, to + 2, to + 1));
        lua_remove(L, take_right ? to + 1 : to + 2);
        lua_rawseti(L, to, out);
        right += take_right;
        left += !take_right;
    }
}

/* Replaces the list on top with a stably sorted one. */
static void merge_sort(lua_State *L, Less *less, lua_Integer count)
{
    lua_Integer end = count + 1;
    lua_createtable(L, (int)count, 0);
    for (lua_Integer run = 1; run < count; run *= 2) {
        for (lua_Integer left = 1; left < end; left += 2 * run)
            merge(L, less, left, left + run < end ? left + run : end,
                  left + 2 * run < end ? left + 2 * run : end);
        lua_insert(L, -2);
    }
    lua_pop(L, 1);
}

static int table_sort(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    if (!lua_isnoneornil(L, 2))
        luaL_checktype(L, 2, LUA_TFUNCTION);
    lua_settop(L, 2);
    lua_Integer count = luaL_len(L, 1);
    vm_charge(L, VM_CALL_COST + 2 * greater((double)count, 0));
    if (count < 2)
        return 0;
    lua_createtable(L, (int)count, 0);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_geti(L, 1, i);
        lua_rawseti(L, 3, i);
    }
    merge_sort(L, value_less, count);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(L, 3, i);
        lua_seti(L, 1, i);
    }
    return 0;
}

/* Upvalues: the table, its sorted keys, and how many are done. Keys removed meanwhile are skipped.
 */
static int next_pair(lua_State *L)
{
    for (lua_Integer done = lua_tointeger(L, lua_upvalueindex(3));;) {
        if (lua_rawgeti(L, lua_upvalueindex(2), ++done) == LUA_TNIL)
            return 1;
        lua_pushinteger(L, done);
        lua_replace(L, lua_upvalueindex(3));
        lua_pushvalue(L, -1);
        if (lua_rawget(L, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
        lua_pop(L, 2);
    }
}

static int base_pairs(lua_State *L)
{
    luaL_checkany(L, 1);
    lua_settop(L, 1);
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
        lua_insert(L, 1);
        lua_call(L, 1, 3);
        return 3;
    }
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_pushvalue(L, 1);
    lua_newtable(L);
    lua_Integer count = 0;
    bool is_list = true;
    for (lua_pushnil(L); lua_next(L, 1);) {
        vm_charge(L, 4);
        lua_copy(L, -2, -1);
        count++;
        is_list &= key_rank(L, -1) == 0 && lua_isinteger(L, -1) && lua_tointeger(L, -1) == count;
        lua_rawseti(L, 3, count);
    }
    if (!is_list)
        merge_sort(L, key_less, count);
    lua_pushinteger(L, 0);
    lua_pushcclosure(L, next_pair, 3);
    lua_insert(L, 1);
    lua_pushnil(L);
    return 3;
}

/* The least key after the given one, which takes a look at all of them. */
static int base_next(lua_State *L)
{
    enum { TABLE = 1, AFTER, BEST, KEY };
    luaL_checktype(L, TABLE, LUA_TTABLE);
    lua_settop(L, AFTER);
    lua_settop(L, KEY);
    while (lua_next(L, TABLE)) {
        lua_pop(L, 1);
        key_rank(L, KEY);
        bool later = lua_isnil(L, AFTER) || charged_less(L, key_less, AFTER, KEY);
        if (later && (lua_isnil(L, BEST) || charged_less(L, key_less, KEY, BEST)))
            lua_copy(L, KEY, BEST);
    }
    if (lua_isnil(L, BEST))
        return 1;
    lua_pushvalue(L, BEST);
    lua_rawget(L, TABLE);
    return 2;
}

void sandbox_order(lua_State *L)
{
    sandbox_replace(L, "_G", (const luaL_Reg[]){{"pairs", base_pairs}, {"next", base_next}, {0}});
    sandbox_replace(L, "table", (const luaL_Reg[]){{"sort", table_sort}, {0}});
}
