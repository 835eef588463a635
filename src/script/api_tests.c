/* The tests that rules are made of. */
#include "script/binding.h"

#define HOME_RADIUS 1.0

enum { MOST_COMBINED = 64 };

static int api_sees_player(lua_State *L)
{
    return answer(L, arg_me(L)->senses.sees);
}

static int api_spots_player(lua_State *L)
{
    return answer(L, arg_me(L)->senses.suspicion == 1);
}

static int api_at_home(lua_State *L)
{
    const Enemy *me = arg_me(L);
    return answer(L, vec_distance(me->body.position, me->home) <= HOME_RADIUS);
}

static int make_test(lua_State *L, const char *what, lua_CFunction test)
{
    lua_pushnumber(L, arg_number(L, 1, what, 0, FAR_ENOUGH));
    lua_pushcclosure(L, test, 1);
    return 1;
}

static int is_within(lua_State *L)
{
    const Enemy *me = arg_me(L);
    double distance = vec_distance(body_centre(&me->body), body_centre(&world_of(L)->player.body));
    return answer(L, me->senses.sees && distance <= lua_tonumber(L, lua_upvalueindex(1)));
}

static int is_lost(lua_State *L)
{
    const Enemy *me = arg_me(L);
    return answer(L, !me->senses.sees && world_of(L)->time - me->senses.seen_tick >=
                                             ticks_in(lua_tonumber(L, lua_upvalueindex(1))));
}

static int api_within(lua_State *L)
{
    return make_test(L, "the distance", is_within);
}

static int api_lost_for(lua_State *L)
{
    return make_test(L, "the time", is_lost);
}

void arg_test(lua_State *L, int index)
{
    if (!lua_isfunction(L, index))
        VM_RAISE(L, "a rule's test cannot be %s (use a function of me, such as sees_player)",
                 luaL_typename(L, index));
    if (lua_tocfunction(L, index) == api_within || lua_tocfunction(L, index) == api_lost_for)
        VM_RAISE(L, "this test needs a number (write within(5), or lost_for(2))");
}

/* Whether any of the tests, which are its upvalues, gives that result. It stops at the first. */
static bool any_gives(lua_State *L, bool result)
{
    lua_settop(L, 1);
    for (int i = 1; !lua_isnone(L, lua_upvalueindex(i)); i++) {
        vm_charge(L, VM_CALL_COST);
        lua_pushvalue(L, lua_upvalueindex(i));
        lua_pushvalue(L, 1);
        lua_call(L, 1, 1);
        if (lua_toboolean(L, -1) == result)
            return true;
        lua_pop(L, 1);
    }
    return false;
}

static int all_hold(lua_State *L)
{
    return answer(L, !any_gives(L, false));
}

static int any_holds(lua_State *L)
{
    return answer(L, any_gives(L, true));
}

static int none_holds(lua_State *L)
{
    return answer(L, !any_gives(L, true));
}

static int combine(lua_State *L, lua_CFunction test, int most)
{
    int count = lua_gettop(L);
    for (int i = 1; i <= int_max(count, 1); i++)
        arg_test(L, i);
    if (count > most)
        VM_RAISE(L, "too many tests (the limit here is %d: put them in all_of or any_of)", most);
    lua_pushcclosure(L, test, count);
    return 1;
}

static int api_all_of(lua_State *L)
{
    return combine(L, all_hold, MOST_COMBINED);
}

static int api_any_of(lua_State *L)
{
    return combine(L, any_holds, MOST_COMBINED);
}

static int api_negate(lua_State *L)
{
    return combine(L, none_holds, 1);
}

const ApiEntry API_TESTS[] = {
    {GLOBAL(sees_player)},
    {GLOBAL(within), .makes_test = true},
    {GLOBAL(lost_for), .makes_test = true},
    {GLOBAL(at_home)},
    {GLOBAL(spots_player), FORMAT_2},
    {GLOBAL(all_of), FORMAT_2, .makes_test = true},
    {GLOBAL(any_of), FORMAT_2, .makes_test = true},
    {GLOBAL(negate), FORMAT_2, .makes_test = true},
    {0},
};
