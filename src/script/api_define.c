/* The functions with which a script describes its enemy, while it loads. */
#include "lua/keys.h"
#include "lua/raise.h"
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

static int push_tested_rule(lua_State *L, uint64_t once)
{
    arg_test(L, 1);
    Condition condition = test_condition(L, 1);
    lua_pushvalue(L, 1);
    return push_rule(L,
                     (Rule){luaL_ref(L, LUA_REGISTRYINDEX), .condition = condition, .once = once});
}

static int api_when(lua_State *L)
{
    defining(L, "when");
    return push_tested_rule(L, 0);
}

static int api_once(lua_State *L)
{
    Species *species = defining(L, "once");
    if (species->once_rules == MOST_ONCE_RULES)
        VM_RAISE(L, "too many once rules (the limit is %d)", MOST_ONCE_RULES);
    return push_tested_rule(L, 1ULL << species->once_rules++);
}

/* A test, whose upvalues are the function that gives the time, and the place of the rule. */
static int has_waited(lua_State *L)
{
    const Enemy *me = arg_me_or_level(L);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_pushvalue(L, 1);
    lua_call(L, 1, 1);
    double seconds = lua_type(L, -1) == LUA_TNUMBER ? lua_tonumber(L, -1) : NAN;
    if (!(seconds >= 0 && seconds <= 1e9))
        vm_raise_at(L, *(const Place *)lua_touserdata(L, lua_upvalueindex(2)),
                    "after's function gave no time (return a number of seconds, from 0 up)");
    return answer(L, world_of(L)->time - me->entered_tick >= ticks_in(seconds));
}

static int api_after(lua_State *L)
{
    defining(L, "after");
    if (lua_isfunction(L, 1) && !vm_of(L)->rules->after_takes_no_function) {
        lua_pushvalue(L, 1);
        *(Place *)lua_newuserdatauv(L, sizeof(Place), 0) = vm_place(L);
        lua_pushcclosure(L, has_waited, 2);
        return push_rule(L, (Rule){.test = luaL_ref(L, LUA_REGISTRYINDEX)});
    }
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
    Guess guess = guess_start(key);
    callback_offer_names(&guess);
    param_offer_names(&guess);
    guess_offer(&guess, "extends");
    guess_offer(&guess, "vars");
    guess_offer(&guess, "inherit");
    Place place = vm_place_of_key(L, key);
    if (strcmp(guess.best, key) == 0)
        vm_raise_at(
            L, place,
            "'%s' is in the wrong table (tick, run, enter, exit and inherit go in a state; extends and vars in enemy)",
            key);
    vm_raise_at(
        L, place, "unknown parameter '%.60s' (%s)", key,
        guess_advice(&guess,
                     lua_isfunction(L, -1)
                         ? "a state's functions are tick, run, enter, exit and the on_ handlers"
                         : "keep your own data in vars"));
}

/* Of the key and the value on top. */
static void read_entry(lua_State *L, State *state)
{
    const Species *species = species_of(L);
    const char *key = key_as_name(L);
    int callback = rules_have_member(vm_of(L)->rules, key) ? callback_named(key) : -1;
    if (callback < 0 || (state == &species->common && callback < FIRST_HANDLER)) {
        if (!param_read(L, key, lua_gettop(L), &state->params))
            unknown_key(L, key);
    } else if (lua_isfunction(L, -1)) {
        lua_pushvalue(L, -1);
        state->callbacks[callback] = luaL_ref(L, LUA_REGISTRYINDEX);
    } else {
        vm_raise_at(L, vm_place_of_key(L, key), "%s cannot be a %s (use function(me) ... end)", key,
                    luaL_typename(L, -1));
    }
    if (state != &species->common && (state->params.given & PARAM_BIT(appears))) {
        state->params.given &= ~PARAM_BIT(appears);
        vm_raise_at(
            L, vm_place_of_key(L, key),
            "whoever is in a state has appeared already (put appears in enemy or a legend)");
    }
    if (species->is_level_script && (callback < 0 || CALLBACKS[callback].needs_body))
        vm_raise_at(L, vm_place_of_key(L, key),
                    "a level's script has no body, and so no %s (give that to an enemy)", key);
}

static int read_entry_protected(lua_State *L)
{
    read_entry(L, lua_touserdata(L, 1));
    return 0;
}

static void read_entry_or_report(lua_State *L, State *state)
{
    const Reporter *faults = &species_of(L)->scripts->hooks->faults;
    lua_pushcfunction(L, read_entry_protected);
    lua_pushlightuserdata(L, state);
    lua_pushvalue(L, -4);
    lua_pushvalue(L, -4);
    if (lua_pcall(L, 3, 0, 0) == LUA_OK)
        return;
    Error error;
    fault_describe(vm_of(L), L, &error);
    faults->report(faults->context, &error);
}

/* Reads the named entries of argument 1, but for those that the caller reads. */
static void read_entries(lua_State *L, State *state)
{
    const Species *species = species_of(L);
    bool is_enemy = state == &species->common;
    TABLE_EACH (L, 1) {
        const char *key = key_as_name(L);
        bool named = lua_type(L, -2) == LUA_TSTRING;
        if (!named && is_enemy)
            VM_RAISE(L, "everything in enemy needs a name (rules go in a state, or in always)");
        bool is_callers =
            is_enemy ? strcmp(key, "extends") == 0 || strcmp(key, "vars") == 0
                     : strcmp(key, "inherit") == 0 && rules_have_member(vm_of(L)->rules, key);
        if (named && !is_callers)
            (species->scripts->thorough ? read_entry_or_report : read_entry)(L, state);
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

typedef enum { AS_ENEMY, AS_THING, AS_LEVEL } Definition;

/* A thing has no senses, stays where it is put, and does no harm, until its script says so. */
static void make_inert(Species *species)
{
    Params *params = &species->common.params.values;
    params->body = BODY_FIXED;
    params->touch = TOUCH_NONE;
    params->stomp = STOMP_NONE;
    params->color = COLOR_WHITE;
    params->vision.range = params->hearing = 0;
    species->kind.is_thing = true;
}

static int define(lua_State *L, const char *function, Definition as)
{
    Species *species = defining(L, function);
    need_table(L, function);
    if (species->loading.declared)
        VM_RAISE(L, "a script defines one enemy (put the other in a file of its own%s)",
                 vm_of(L)->modules ? "; to build on an enemy, use extends and not require" : "");
    species->loading.declared = true;
    species->is_level_script = as == AS_LEVEL;
    if (as == AS_THING)
        make_inert(species);
    if (push_entry(L, "extends", LUA_TSTRING)) {
        if (species->states.count || species->common.rules.count)
            VM_RAISE(L, "extends comes too late (put enemy above the states)");
        species_include(L, arg_name(L, -1, "extends"));
        if (species->is_level_script != (as == AS_LEVEL))
            VM_RAISE(
                L,
                "a level's script and an enemy cannot extend each other (share code with require)");
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, species->vars);
    if (push_entry(L, "vars", LUA_TTABLE))
        vars_merge(L, lua_gettop(L) - 1);
    read_entries(L, &species->common);
    return 0;
}

static int api_enemy(lua_State *L)
{
    return define(L, "enemy", AS_ENEMY);
}

static int api_thing(lua_State *L)
{
    return define(L, "thing", AS_THING);
}

static int api_level(lua_State *L)
{
    return define(L, "level", AS_LEVEL);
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

static bool holds_only_parameters(const State *state)
{
    bool only = state->params.given && !state->rules.count;
    for (int callback = 0; callback < CALLBACK_COUNT; callback++)
        only &= !state->callbacks[callback];
    return only;
}

/* The new rules go first, and a new callback or parameter takes the old one's place. */
static void add_to(lua_State *L, State *state, State *given)
{
    if (given->rules.count + state->rules.count > MOST_RULES)
        VM_RAISE(L, "too many rules (the limit is %d)", MOST_RULES);
    LIST_EACH (const Rule, rule, state->rules)
        ARENA_PUSH(vm_of(L)->arena, given->rules, *rule);
    state->rules = given->rules;
    for (int callback = 0; callback < CALLBACK_COUNT; callback++)
        if (given->callbacks[callback])
            state->callbacks[callback] = given->callbacks[callback];
    params_copy(&state->params.values, &given->params.values, given->params.given);
    state->params.given |= given->params.given;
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
    read_entries(L, &given);
    bool inherits = rules_have_member(vm_of(L)->rules, "inherit") &&
                    push_entry(L, "inherit", LUA_TBOOLEAN) && lua_toboolean(L, -1);
    if (inherits && !state->is_defined)
        vm_raise_at(
            L, vm_place_of_key(L, "inherit"),
            "there is no state '%s' to inherit (check its name, and that extends comes first)",
            state->name);
    if (inherits || holds_only_parameters(&given))
        add_to(L, state, &given);
    else
        *state = given;
    state->is_defined = true;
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
    {GLOBAL(enemy)}, {GLOBAL(state)}, {GLOBAL(always)},
    {GLOBAL(when)},  {GLOBAL(once)},  {GLOBAL(after)},
    {GLOBAL(thing)}, {GLOBAL(level)}, {0},
};
