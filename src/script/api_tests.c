/* The tests that rules are made of. */
#include "script/binding.h"
#include "script/mind.h"

#define HOME_RADIUS 1.0

enum { MOST_COMBINED = 64 };

/* Only a call makes room on Lua's stack, and is counted against its limit. */
enum { DEEPEST_WITHOUT_A_CALL = 4 };

static int api_sees_player(lua_State *L)
{
    return answer(L, arg_me(L)->senses.sees);
}

static bool spots_player(lua_State *L)
{
    return arg_me(L)->senses.suspicion == 1;
}

static int api_spots_player(lua_State *L)
{
    return answer(L, spots_player(L));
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

/* These two have their number at that index. */
static bool within(lua_State *L, int distance)
{
    const Enemy *me = arg_me(L);
    Vec player = body_centre(&world_of(L)->player.body);
    return me->senses.sees &&
           vec_distance(body_centre(&me->body), player) <= lua_tonumber(L, distance);
}

static bool lost_for(lua_State *L, int seconds)
{
    const Senses *senses = &arg_me(L)->senses;
    return !senses->sees &&
           world_of(L)->time - senses->seen_tick >= ticks_in(lua_tonumber(L, seconds));
}

static int is_within(lua_State *L)
{
    return answer(L, within(L, lua_upvalueindex(1)));
}

static int is_lost(lua_State *L)
{
    return answer(L, lost_for(L, lua_upvalueindex(1)));
}

static int api_within(lua_State *L)
{
    return make_test(L, "the distance", is_within);
}

static int api_lost_for(lua_State *L)
{
    return make_test(L, "the time", is_lost);
}

/* The tests that format 2 makes are all closures of made_test. The first upvalue says which form
 * it has, and the others are what it was made from. */
typedef enum { FORM_ALL, FORM_ANY, FORM_NONE, FORM_VAR, FORM_SUSPICION } Form;

static int made_test(lua_State *L);
static bool try_test(lua_State *L, int depth);

/* Whether any of its parts gives that result. It stops at the first. */
static bool any_gives(lua_State *L, int test, bool result, int depth)
{
    for (int i = 2; lua_getupvalue(L, test, i); i++) {
        vm_charge(L, VM_CALL_COST);
        if (try_test(L, depth + 1) == result)
            return true;
    }
    return false;
}

static bool has_var(lua_State *L, int test)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, arg_me_or_level(L)->mind->vars);
    lua_getupvalue(L, test, 2);
    lua_gettable(L, -2);
    return lua_toboolean(L, -1);
}

static bool suspects(lua_State *L, int test)
{
    const Senses *senses = &arg_me(L)->senses;
    return senses->sees && lua_getupvalue(L, test, 2) && senses->suspicion > lua_tonumber(L, -1);
}

static bool form_holds(lua_State *L, int test, int depth)
{
    lua_getupvalue(L, test, 1);
    switch ((Form)lua_tointeger(L, -1)) {
    case FORM_ALL: return !any_gives(L, test, false, depth);
    case FORM_ANY: return any_gives(L, test, true, depth);
    case FORM_NONE: return !any_gives(L, test, true, depth);
    case FORM_VAR: return has_var(L, test);
    default: return suspects(L, test);
    }
}

/* Every rule is tried in every tick, and a call through Lua costs more than most tests do. */
static bool try_test(lua_State *L, int depth)
{
    int test = lua_gettop(L);
    lua_CFunction function = lua_tocfunction(L, test);
    bool holds;
    if (function == made_test && depth < DEEPEST_WITHOUT_A_CALL) {
        holds = form_holds(L, test, depth);
    } else if (function == api_spots_player) {
        holds = spots_player(L);
    } else if (function == is_within || function == is_lost) {
        lua_getupvalue(L, test, 1);
        holds = function == is_within ? within(L, -1) : lost_for(L, -1);
    } else {
        lua_pushvalue(L, 1);
        lua_call(L, 1, 1);
        holds = lua_toboolean(L, -1);
    }
    lua_settop(L, test - 1);
    return holds;
}

bool test_holds(lua_State *L)
{
    return try_test(L, 0);
}

static int made_test(lua_State *L)
{
    lua_Debug self;
    lua_settop(L, 1);
    lua_getstack(L, 0, &self);
    lua_getinfo(L, "f", &self);
    return answer(L, test_holds(L));
}

/* Of all its arguments. */
static int make_form(lua_State *L, Form form)
{
    lua_pushinteger(L, form);
    lua_insert(L, 1);
    lua_pushcclosure(L, made_test, lua_gettop(L));
    return 1;
}

static int api_has_var(lua_State *L)
{
    arg_name(L, 1, "a var's name");
    lua_settop(L, 1);
    return make_form(L, FORM_VAR);
}

static int api_suspects(lua_State *L)
{
    arg_number(L, 1, "the suspicion", 0, 1);
    lua_settop(L, 1);
    return make_form(L, FORM_SUSPICION);
}

void arg_test(lua_State *L, int index)
{
    lua_CFunction function = lua_tocfunction(L, index);
    if (!lua_isfunction(L, index))
        VM_RAISE(L, "a rule's test cannot be %s (use a function of me, such as sees_player)",
                 luaL_typename(L, index));
    if (function == api_within || function == api_lost_for)
        VM_RAISE(L, "this test needs a number (write within(5), or lost_for(2))");
    if (function == api_has_var || function == api_suspects)
        VM_RAISE(L, "this test needs an argument (write has_var(\"lead\"), or suspects(0.2))");
}

static int combine(lua_State *L, Form form, int most)
{
    int count = lua_gettop(L);
    for (int i = 1; i <= int_max(count, 1); i++)
        arg_test(L, i);
    if (count > most)
        VM_RAISE(L, "too many tests (the limit here is %d: put them in all_of or any_of)", most);
    return make_form(L, form);
}

static int api_all_of(lua_State *L)
{
    return combine(L, FORM_ALL, MOST_COMBINED);
}

static int api_any_of(lua_State *L)
{
    return combine(L, FORM_ANY, MOST_COMBINED);
}

static int api_negate(lua_State *L)
{
    return combine(L, FORM_NONE, 1);
}

const ApiEntry API_TESTS[] = {
    {GLOBAL(sees_player)},
    {GLOBAL(within), .makes_test = true},
    {GLOBAL(lost_for), .makes_test = true},
    {GLOBAL(at_home)},
    {GLOBAL(spots_player), FORMAT_2},
    {GLOBAL(suspects), FORMAT_2, .makes_test = true},
    {GLOBAL(has_var), FORMAT_2, .makes_test = true},
    {GLOBAL(all_of), FORMAT_2, .makes_test = true},
    {GLOBAL(any_of), FORMAT_2, .makes_test = true},
    {GLOBAL(negate), FORMAT_2, .makes_test = true},
    {0},
};
