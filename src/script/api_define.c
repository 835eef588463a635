/* The functions with which a script describes its enemy, while it loads. */
#include "lua/fault.h"
#include "lua/keys.h"
#include "script/binding.h"
#include "script/param_values.h"
#include "script/vars.h"

#include <string.h>

#define RULE "rule"

_Static_assert(sizeof((Rule *)0)->once == 8, "a bit for each once rule");
enum { MOST_STATES = 256, MOST_RULES = 256, MOST_ONCE_RULES = 64, DEFINITION_COST = 200 };

static Species *defining(lua_State *L, const char *function)
{
    Species *species = species_of(L);
    vm_charge(L, DEFINITION_COST);
    if (!species->loading.under_way)
        VM_RAISE(L, "%s works only while the script loads (move it out of the function)", function);
    return species;
}

static void need_table(lua_State *L, const char *function)
{
    if (!lua_istable(L, 1))
        VM_RAISE(L, "%s needs a table (write %s { ... })", function, function);
    lua_settop(L, 1);
}

static int push_rule(lua_State *L, Rule rule)
{
    rule.target_name = arena_string(world_of(L)->arena, arg_name(L, 2, "the rule's state"));
    rule.place = vm_place(L);
    *(Rule *)lua_newuserdatauv(L, sizeof rule, 0) = rule;
    luaL_newmetatable(L, RULE);
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_setmetatable(L, -2);
    return 1;
}

static int keep_test(lua_State *L)
{
    arg_test(L, 1);
    lua_pushvalue(L, 1);
    return luaL_ref(L, LUA_REGISTRYINDEX);
}

static int api_when(lua_State *L)
{
    defining(L, "when");
    return push_rule(L, (Rule){.test = keep_test(L)});
}

static int api_once(lua_State *L)
{
    Species *species = defining(L, "once");
    if (species->once_rules == MOST_ONCE_RULES)
        VM_RAISE(L, "too many once rules (the limit is %d)", MOST_ONCE_RULES);
    return push_rule(L, (Rule){.test = keep_test(L), .once = 1ULL << species->once_rules++});
}

static int api_after(lua_State *L)
{
    defining(L, "after");
    return push_rule(L, (Rule){.ticks = ticks_in(arg_number(L, 1, "the time", 0, 1e9))});
}

/* Inserts the list part of argument 1 at `*position`. */
static void read_rules(lua_State *L, RuleList *rules, int *position)
{
    for (lua_Integer i = 1; i <= (lua_Integer)lua_rawlen(L, 1); i++, ++*position) {
        lua_rawgeti(L, 1, i);
        const Rule *rule = luaL_testudata(L, -1, RULE);
        if (!rule)
            VM_RAISE(
                L,
                "item %d is no rule (use when, once or after, or give it a name, as in tick = ...)",
                (int)i);
        if (rules->count == MOST_RULES)
            VM_RAISE(L, "too many rules (the limit is %d)", MOST_RULES);
        ARENA_PUSH(world_of(L)->arena, *rules, *rule);
        Rule *slot = rules->items + *position;
        memmove(slot + 1, slot, (size_t)(rules->count - 1 - *position) * sizeof *slot);
        *slot = *rule;
        lua_pop(L, 1);
    }
}

static _Noreturn void unknown_key(lua_State *L, const char *key)
{
    Guess guess = guess_start_in(key, vm_of(L)->format);
    callback_offer_names(&guess);
    param_offer_names(&guess);
    guess_offer(&guess, "extends");
    guess_offer(&guess, "vars");
    Place place = vm_place_of_key(L, key);
    if (strcmp(guess.best, key) == 0)
        vm_raise_at(
            L, place,
            "'%s' is in the wrong table (tick, run, enter and exit go in a state; extends and vars in enemy)",
            key);
    vm_raise_at(
        L, place, "unknown parameter '%.60s' (%s)", key,
        guess_advice(&guess,
                     lua_isfunction(L, -1)
                         ? "a state's functions are tick, run, enter, exit and the on_ handlers"
                         : "keep your own data in vars"));
}

static void report_and_go_on(lua_State *L)
{
    const Reporter *faults = &species_of(L)->scripts->hooks->faults;
    Error error;
    fault_describe(vm_of(L), L, &error);
    faults->report(faults->context, &error);
}

/* Takes a key, its value, the State, and whether that is the enemy's own. */
static int read_entry(lua_State *L)
{
    State *state = lua_touserdata(L, 3);
    bool is_enemy = lua_toboolean(L, 4);
    lua_settop(L, 2);
    const char *key = lua_tostring(L, 1);
    int callback = callback_named(key, vm_of(L)->format);
    if (callback < 0 || (is_enemy && callback < FIRST_HANDLER)) {
        if (!param_read(L, key, 2, &state->params))
            unknown_key(L, key);
    } else if (lua_isfunction(L, 2)) {
        state->callbacks[callback] = luaL_ref(L, LUA_REGISTRYINDEX);
    } else {
        vm_raise_at(L, vm_place_of_key(L, key), "%s cannot be a %s (use function(me) ... end)", key,
                    luaL_typename(L, 2));
    }
    return 0;
}

/* Reads the named entries of argument 1: callbacks and parameters. */
static void read_entries(lua_State *L, State *state, bool is_enemy)
{
    TABLE_EACH (L, 1) {
        const char *key = key_as_name(L);
        if (lua_type(L, -2) != LUA_TSTRING && is_enemy)
            VM_RAISE(L, "everything in enemy needs a name (rules go in a state, or in always)");
        if (lua_type(L, -2) != LUA_TSTRING ||
            (is_enemy && (strcmp(key, "extends") == 0 || strcmp(key, "vars") == 0)))
            continue;
        lua_pushcfunction(L, read_entry);
        lua_pushvalue(L, -3);
        lua_pushvalue(L, -3);
        lua_pushlightuserdata(L, state);
        lua_pushboolean(L, is_enemy);
        if (!species_of(L)->scripts->thorough)
            lua_call(L, 4, 0);
        else if (lua_pcall(L, 4, 0, 0) != LUA_OK)
            report_and_go_on(L);
    }
}

/* Pushes an entry of argument 1, which must be absent or of the type. */
static bool push_entry(lua_State *L, const char *key, int type)
{
    int found = lua_getfield(L, 1, key);
    if (found != LUA_TNIL && found != type)
        vm_raise_at(L, vm_place_of_key(L, key), "%s cannot be a %s (use a %s)", key,
                    lua_typename(L, found), lua_typename(L, type));
    return found == type;
}

static int api_enemy(lua_State *L)
{
    Species *species = defining(L, "enemy");
    need_table(L, "enemy");
    if (species->loading.declared)
        VM_RAISE(L, "a script defines one enemy (put the other in a file of its own)");
    species->loading.declared = true;
    if (push_entry(L, "extends", LUA_TSTRING)) {
        if (species->states.count || species->common.rules.count)
            VM_RAISE(L, "extends comes too late (put enemy above the states)");
        species_include(L, arg_name(L, -1, "extends"));
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, species->vars);
    if (push_entry(L, "vars", LUA_TTABLE))
        vars_merge(L, lua_gettop(L) - 1);
    read_entries(L, &species->common, true);
    return 0;
}

static int api_always(lua_State *L)
{
    Species *species = defining(L, "always");
    need_table(L, "always");
    TABLE_EACH (L, 1)
        if (!lua_isinteger(L, -2))
            VM_RAISE(L, "always holds only rules (put the rest in enemy or in a state)");
    read_rules(L, &species->common.rules, &species->loading.own_rules);
    return 0;
}

/* The second half of `state "name" { ... }`; upvalue 1 is the State. */
static int fill_state(lua_State *L)
{
    State *state = lua_touserdata(L, lua_upvalueindex(1));
    defining(L, "state");
    need_table(L, "state \"name\"");
    State given = {.name = state->name, .place = state->place};
    int position = 0;
    read_rules(L, &given.rules, &position);
    read_entries(L, &given, false);
    /* An inherited state is replaced whole, unless all that is given is parameters. */
    bool adjusts = given.params.given && !given.rules.count;
    for (int callback = 0; callback < CALLBACK_COUNT; callback++)
        adjusts &= !given.callbacks[callback];
    if (adjusts) {
        params_copy(&state->params.values, &given.params.values, given.params.given);
        state->params.given |= given.params.given;
    } else {
        *state = given;
    }
    return 0;
}

static int api_state(lua_State *L)
{
    Species *species = defining(L, "state");
    Arena *arena = species->scripts->world->arena;
    const char *name = arg_name(L, 1, "a state's name");
    Place place = vm_place(L);
    State *state = species_state(species, name);
    if (state && state->place.file == place.file)
        VM_RAISE(L, "the state '%s' is repeated: line %d defines it too (keep one)", name,
                 state->place.line);
    if (!state && species->states.count == MOST_STATES)
        VM_RAISE(L, "too many states (the limit is %d)", MOST_STATES);
    if (!state) {
        state = arena_alloc(arena, sizeof *state);
        ARENA_PUSH(arena, species->states, state);
    }
    state->name = arena_string(arena, name);
    state->place = place;
    lua_pushlightuserdata(L, state);
    lua_pushcclosure(L, fill_state, 1);
    return 1;
}

const ApiEntry API_DEFINE[] = {
    {GLOBAL(enemy)},
    {GLOBAL(state)},
    {GLOBAL(always)},
    {GLOBAL(when)},
    {GLOBAL(once)},
    {GLOBAL(after)},
    {0},
};
