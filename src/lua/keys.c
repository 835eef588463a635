#include "lua/keys.h"

#include "lua/raise.h"

/* What a loop's body, and a table inside this one, may count on. */
enum { SPARE_SLOTS = 8, KEYS_AT_A_TIME = 4 };

bool key_less(lua_State *L, int a, int b)
{
    return datum_compare(datum_at(L, a), datum_at(L, b)) < 0;
}

static void swap(lua_State *L, int a, int b)
{
    lua_pushvalue(L, a);
    lua_copy(L, b, a);
    lua_replace(L, b);
}

/* Lets a key sink in a heap that starts above `base`, and has its least key first. */
static void sink(lua_State *L, int base, int at, int count)
{
    for (int child = 2 * at; child <= count; at = child, child *= 2) {
        child += child < count && key_less(L, base + child + 1, base + child);
        if (!key_less(L, base + child, base + at))
            return;
        swap(L, base + at, base + child);
    }
}

static void make_room(lua_State *L)
{
    Meter *meter = &vm_of(L)->meter;
    bool was_suspended = meter->suspended;
    meter->suspended = true;
    bool fits = lua_checkstack(L, KEYS_AT_A_TIME + SPARE_SLOTS);
    meter->suspended = was_suspended;
    if (fits)
        return;
    lua_settop(L, 0);
    VM_RAISE(L, "this table is too large to read (see LIMITS in gulch-enemy(5))");
}

/* A heap sort on Lua's stack needs no memory that an error could leak. */
int keys_stack(lua_State *L, int table)
{
    int base = lua_gettop(L);
    int count = 0;
    make_room(L);
    for (lua_pushnil(L); lua_next(L, table); lua_copy(L, -2, -1))
        if (++count % KEYS_AT_A_TIME == 0)
            make_room(L);
    for (int at = count / 2; at > 0; at--)
        sink(L, base, at, count);
    for (int last = count; last > 1; last--) {
        swap(L, base + 1, base + last);
        sink(L, base, 1, last - 1);
    }
    return count;
}

bool keys_next(lua_State *L, int table, int *left)
{
    if (!(*left)--)
        return false;
    lua_pushvalue(L, -1);
    lua_rawget(L, table);
    return true;
}

const char *key_as_name(lua_State *L)
{
    return lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "?";
}
