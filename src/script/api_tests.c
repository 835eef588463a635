/* The tests that rules are made of. */
#include "script/binding.h"

#define HOME_RADIUS 1.0

enum { MOST_COMBINED = 64 };

/* Only a call through Lua is counted against the limit of the stack. */
enum { DEEPEST_CONDITION = 8 };

/* The first upvalue of made_test. The others are what it was made from. */
typedef struct {
    Condition condition;
    Condition parts[];
} BuiltTest;

static int api_sees_player(lua_State *L)
{
    return answer(L, arg_me(L)->senses.sees);
}

static int api_spots_player(lua_State *L)
{
    return answer(L, condition_holds(L, &(Condition){CONDITION_SPOTS}));
}

static int api_at_home(lua_State *L)
{
    const Enemy *me = arg_me(L);
    return answer(L, vec_distance(me->body.position, me->home) <= HOME_RADIUS);
}

static int try_number(lua_State *L, ConditionType type)
{
    Condition condition = {type, .number = lua_tonumber(L, lua_upvalueindex(1))};
    return answer(L, condition_holds(L, &condition));
}

static int is_within(lua_State *L)
{
    return try_number(L, CONDITION_WITHIN);
}

static int is_lost(lua_State *L)
{
    return try_number(L, CONDITION_LOST);
}

static int is_suspicious(lua_State *L)
{
    return try_number(L, CONDITION_SUSPECTS);
}

static int make_of_number(lua_State *L, const char *what, double most, lua_CFunction test)
{
    lua_pushnumber(L, arg_number(L, 1, what, 0, most));
    lua_pushcclosure(L, test, 1);
    return 1;
}

static int api_within(lua_State *L)
{
    return make_of_number(L, "the distance", FAR_ENOUGH, is_within);
}

static int api_lost_for(lua_State *L)
{
    return make_of_number(L, "the time", FAR_ENOUGH, is_lost);
}

static int api_suspects(lua_State *L)
{
    return make_of_number(L, "the suspicion", 1, is_suspicious);
}

static int made_test(lua_State *L)
{
    const BuiltTest *made = lua_touserdata(L, lua_upvalueindex(1));
    return answer(L, condition_holds(L, &made->condition));
}

/* A test with parts that are the script's own functions, and so must be called. */
static int calling_test(lua_State *L)
{
    const BuiltTest *made = lua_touserdata(L, lua_upvalueindex(1));
    bool sought = made->condition.type != CONDITION_ALL, found = false;
    lua_settop(L, 1);
    for (int i = 0; !found && i < made->condition.count; i++) {
        vm_charge(L, VM_CALL_COST);
        lua_pushvalue(L, lua_upvalueindex(2 + i));
        lua_pushvalue(L, 1);
        lua_call(L, 1, 1);
        found = lua_toboolean(L, -1) == sought;
        lua_pop(L, 1);
    }
    return answer(L, found == (made->condition.type == CONDITION_ANY));
}

Condition test_condition(lua_State *L, int index)
{
    static const lua_CFunction TESTS[] = {[CONDITION_SPOTS] = api_spots_player,
                                          [CONDITION_SUSPECTS] = is_suspicious,
                                          [CONDITION_WITHIN] = is_within,
                                          [CONDITION_LOST] = is_lost};
    lua_CFunction function = lua_tocfunction(L, index);
    int top = lua_gettop(L);
    lua_getupvalue(L, index, 1);
    Condition condition = {CONDITION_NONE};
    if (function == made_test)
        condition = ((const BuiltTest *)lua_touserdata(L, -1))->condition;
    for (int type = CONDITION_SPOTS; type < COUNT_OF(TESTS); type++)
        if (function == TESTS[type])
            condition = (Condition){(ConditionType)type, .number = lua_tonumber(L, top + 1)};
    lua_settop(L, top);
    return condition;
}

/* Puts it before the arguments. */
static BuiltTest *new_made(lua_State *L, int parts)
{
    BuiltTest *made = lua_newuserdatauv(L, sizeof *made + (size_t)parts * sizeof *made->parts, 0);
    lua_insert(L, 1);
    return made;
}

static int api_has_var(lua_State *L)
{
    const char *name = arg_name(L, 1, "a var's name");
    lua_settop(L, 1);
    new_made(L, 0)->condition = (Condition){CONDITION_VAR, .name = name};
    lua_pushcclosure(L, made_test, 2);
    return 1;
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

static int combine(lua_State *L, ConditionType type, int most)
{
    int count = lua_gettop(L);
    for (int i = 1; i <= int_max(count, 1); i++)
        arg_test(L, i);
    if (count > most)
        VM_RAISE(L, "too many tests (the limit here is %d: put them in all_of or any_of)", most);
    BuiltTest *made = new_made(L, count);
    made->condition = (Condition){type, count, .parts = made->parts};
    bool calls = false;
    for (int i = 0; i < count; i++) {
        Condition part = made->parts[i] = test_condition(L, 2 + i);
        made->condition.depth = int_max(made->condition.depth, part.depth + 1);
        calls |= part.type == CONDITION_NONE || part.depth == DEEPEST_CONDITION;
    }
    lua_pushcclosure(L, calls ? calling_test : made_test, 1 + count);
    return 1;
}

static int api_all_of(lua_State *L)
{
    return combine(L, CONDITION_ALL, MOST_COMBINED);
}

static int api_any_of(lua_State *L)
{
    return combine(L, CONDITION_ANY, MOST_COMBINED);
}

static int api_negate(lua_State *L)
{
    return combine(L, CONDITION_NOT, 1);
}

const ApiEntry API_TESTS[] = {
    {GLOBAL(sees_player)},
    {GLOBAL(within), .makes_test = true},
    {GLOBAL(lost_for), .makes_test = true},
    {GLOBAL(at_home)},
    {GLOBAL(spots_player)},
    {GLOBAL(suspects), .makes_test = true},
    {GLOBAL(has_var), .makes_test = true},
    {GLOBAL(all_of), .makes_test = true},
    {GLOBAL(any_of), .makes_test = true},
    {GLOBAL(negate), .makes_test = true},
    {0},
};
