/* The tests that rules are made of. */
#include "script/binding.h"

#define HOME_RADIUS 1.0

static int api_sees_player(lua_State *L)
{
    return answer(L, arg_me(L)->senses.sees);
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

const ApiEntry API_TESTS[] = {
    {GLOBAL(sees_player)}, {GLOBAL(within)}, {GLOBAL(lost_for)}, {GLOBAL(at_home)}, {0},
};
