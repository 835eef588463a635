/* pairs, next and table.sort, in an order that does not depend on addresses or hash seeds. */
#include "base/vec.h"
#include "lua/keys.h"
#include "lua/raise.h"
#include "lua/sandbox_parts.h"
#include "lua/shared.h"

#define COMPARISON_COST 6

typedef bool Less(lua_State *L, int a, int b);

static _Noreturn void refuse_key(lua_State *L)
{
    VM_RAISE(
        L,
        "a key that is a table or a function has no fixed order (use numbers, strings, booleans or handles as keys)");
}

static double comparison_cost(lua_State *L, int index)
{
    return COMPARISON_COST +
           (lua_type(L, index) == LUA_TSTRING ? (double)lua_rawlen(L, index) / 32 : 0);
}

/* By the function in argument 2, if there is one. */
static bool value_less(lua_State *L, int a, int b)
{
    vm_charge(L, comparison_cost(L, a));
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

/* Merges two neighbouring runs of the table below the top into the table on top. */
static void merge(lua_State *L, Less *less, lua_Integer left, lua_Integer middle, lua_Integer end)
{
    int to = lua_gettop(L), from = to - 1;
    for (lua_Integer out = left, right = middle; out < end; out++) {
        lua_rawgeti(L, from, left);
        lua_rawgeti(L, from, right);
        bool take_right = left == middle || (right < end && less(L, to + 2, to + 1));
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

/* The fewest comparisons that merge_sort can make: each merge uses up its shorter run. */
static double fewest_comparisons(lua_Integer count)
{
    double comparisons = 0;
    for (lua_Integer run = 1; run < count; run *= 2) {
        lua_Integer whole = count / (2 * run), rest = count % (2 * run);
        comparisons += (double)(whole * run + (rest > run ? rest - run : 0));
    }
    return comparisons;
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

/* Pushes a list of the keys of argument 1. They come in Lua's order, so what they cost is worked
 * out from them all: a list's need no sorting, and others cost the least that sorting can. */
static void push_sorted_keys(lua_State *L)
{
    lua_Integer count = 0, highest = 0;
    bool ordered = true, counting = true;
    double cheapest = INFINITY;
    lua_newtable(L);
    int keys = lua_gettop(L);
    for (lua_pushnil(L); lua_next(L, 1); lua_rawseti(L, keys, ++count)) {
        vm_charge(L, 4);
        lua_copy(L, -2, -1);
        Datum key = datum_at(L, -1);
        ordered &= key.type != DATUM_OTHER;
        counting &= key.type == DATUM_INTEGER && key.integer > 0;
        highest = counting && key.integer > highest ? key.integer : highest;
        cheapest = lesser(cheapest, comparison_cost(L, -1));
    }
    if (!ordered)
        refuse_key(L);
    if (!counting || highest != count) {
        if (count > 1)
            vm_charge(L, fewest_comparisons(count) * cheapest);
        merge_sort(L, key_less, count);
        return;
    }
    for (lua_Integer i = 1; i <= count; i++) {
        lua_pushinteger(L, i);
        lua_rawseti(L, keys, i);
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
    push_sorted_keys(L);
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
    if (shared_is_view(L, TABLE))
        return shared_next(L);
    lua_settop(L, AFTER);
    lua_settop(L, KEY);
    bool ordered = datum_at(L, AFTER).type != DATUM_OTHER;
    double work = 0, dearest = 0;
    while (lua_next(L, TABLE)) {
        lua_pop(L, 1);
        ordered &= datum_at(L, KEY).type != DATUM_OTHER;
        work += lua_isnil(L, AFTER) ? 0 : comparison_cost(L, AFTER);
        if (!key_less(L, AFTER, KEY))
            continue;
        work += comparison_cost(L, KEY);
        dearest = greater(dearest, comparison_cost(L, KEY));
        if (lua_isnil(L, BEST) || key_less(L, KEY, BEST))
            lua_copy(L, KEY, BEST);
    }
    if (work > dearest) /* whichever came first was compared with no other */
        vm_charge(L, work - dearest);
    if (!ordered && work > 0)
        refuse_key(L);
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
