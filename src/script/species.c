#include "script/species.h"

#include "lua/lexer.h"
#include "lua/raise.h"
#include "lua/sandbox.h"
#include "script/mind.h"
#include "script/sprite.h"
#include "sim/roster.h"

#include <string.h>

enum { DEEPEST_EXTENDS = 16 };

State *species_state(const Species *species, const char *name)
{
    LIST_EACH (State *const, state, species->states)
        if (strcmp((*state)->name, name) == 0)
            return *state;
    return NULL;
}

void species_no_such_state(const Species *species, const char *name, Place place, Error *error)
{
    Guess guess = guess_start(name);
    LIST_EACH (State *const, state, species->states)
        guess_offer(&guess, (*state)->name);
    error_set(error, place, "unknown state '%.70s' (%s)", name,
              guess_advice(&guess, "define it with state"));
}

static bool calls_signal(const char *source)
{
    if (!strstr(source, "signal"))
        return false;
    Lexer lexer = lexer_open(source);
    for (Token last = {0}, token; (token = lexer_next(&lexer)).type != TOKEN_END; last = token)
        if (token_is(last, "signal") && (token_is(token, "(") || token.type == TOKEN_STRING))
            return true;
    return false;
}

Text species_read(lua_State *L, const char *name, int skip, Place place)
{
    Species *species = species_of(L);
    const ScriptHooks *hooks = species->scripts->hooks;
    Text text;
    Error error;
    if (!hooks->load(hooks->context, name, skip, place, &text, &error))
        vm_fail(L, &error);
    species->kind.raises_signals |= calls_signal(text.data);
    return text;
}

void species_include(lua_State *L, const char *name)
{
    Species *species = species_of(L);
    Loading outer = species->loading;
    int skip = 0;
    LIST_EACH (const Chunk, chunk, species->vm.chunks)
        skip += !chunk->is_module && strcmp(chunk->name, name) == 0;
    if (outer.depth == DEEPEST_EXTENDS)
        VM_RAISE(L, "extends goes too deep (the limit is %d scripts)", DEEPEST_EXTENDS);
    Text text = species_read(L, name, skip, vm_place_of_key(L, "extends"));
    species->loading = (Loading){.under_way = true, .depth = outer.depth + 1};
    vm_run_chunk(L, name, &text, false);
    if (!species->loading.declared)
        vm_raise_at(L, (Place){text.path, 1, 0},
                    "this script defines no enemy (start it with enemy { ... })");
    species->loading = outer;
    species->loading.own_rules = 0;
}

bool species_call(Species *species, Enemy *enemy, lua_CFunction job, void *argument, Error *error)
{
    VmCall call = {job, argument, species->scripts->world->time, enemy ? &enemy->random : NULL};
    species->acting = enemy;
    bool done = vm_call(&species->vm, call, error);
    species->acting = NULL;
    return done;
}

static int furnish(lua_State *L)
{
    Species *species = species_of(L);
    sandbox_open(L);
    species->scripts->open_api(L);
    lua_newtable(L);
    species->vars = luaL_ref(L, LUA_REGISTRYINDEX);
    return 0;
}

static int load(lua_State *L)
{
    furnish(L);
    species_include(L, species_of(L)->kind.name);
    return 0;
}

static Species *create(Scripts *scripts, const char *name)
{
    const World *world = scripts->world;
    Species *species = arena_alloc(world->arena, sizeof *species);
    species->scripts = scripts;
    species->kind.name = arena_string(world->arena, name);
    species->vm = (Vm){.arena = world->arena,
                       .host = scripts->host,
                       .rules = world->level->rules,
                       .own_random = random_stream(world->seed, 0)};
    return species;
}

Species *species_blank(Scripts *scripts, const char *name)
{
    Species *species = create(scripts, name);
    Error error;
    return vm_start(&species->vm) && species_call(species, NULL, furnish, NULL, &error) ? species
                                                                                        : NULL;
}

static void report(Species *species, const Error *error)
{
    const Reporter *faults = &species->scripts->hooks->faults;
    faults->report(faults->context, error);
    species->broken = true;
}

static void link_rules(Species *species, RuleList rules)
{
    LIST_EACH (Rule, rule, rules) {
        rule->target = species_state(species, rule->target_name);
        if (!rule->target) {
            Error error;
            species_no_such_state(species, rule->target_name, rule->place, &error);
            report(species, &error);
        }
    }
}

static void define(Species *species)
{
    Scripts *scripts = species->scripts;
    Error error;
    species->common.params.values = PARAM_DEFAULTS;
    species->common.params.values.sprite = sprite_for_name(scripts, species->kind.name);
    if (!vm_start(&species->vm)) {
        error_set(&error, (Place){0}, "no memory is left for %s.lua (use fewer scripts)",
                  species->kind.name);
        report(species, &error);
    } else if (!species_call(species, NULL, load, NULL, &error)) {
        report(species, &error);
    } else {
        link_rules(species, species->common.rules);
        LIST_EACH (State *, state, species->states)
            link_rules(species, (*state)->rules);
    }
    species->loading = (Loading){0};
    if (!species->states.count) {
        State *idle = arena_alloc(scripts->world->arena, sizeof *idle);
        idle->name = "idle";
        ARENA_PUSH(scripts->world->arena, species->states, idle);
    }
}

Species *species_find(Scripts *scripts, const char *name, Place place, Error *error)
{
    LIST_EACH (Species *, known, scripts->species)
        if (strcmp((*known)->kind.name, name) == 0)
            return *known;
    Text text;
    if (!scripts->hooks->load(scripts->hooks->context, name, 0, place, &text, error))
        return NULL;
    Species *species = create(scripts, name);
    ARENA_PUSH(scripts->world->arena, scripts->species, species);
    define(species);
    return species;
}

Species *species_find_enemy(Scripts *scripts, const char *name, Place place, Error *error)
{
    Species *species = species_find(scripts, name, place, error);
    if (!species || !species->is_level_script)
        return species;
    error_set(error, place,
              "%s.lua is a level's script, and has no body (name it in the level with script = %s)",
              name, name);
    return NULL;
}

void species_animate(Species *species, Enemy *enemy)
{
    enemy->mind = arena_alloc(species->vm.arena, sizeof *enemy->mind);
    enemy->mind->species = species;
    enemy->mind->own = enemy->params;
    const State *first = species->states.items[0];
    enemy->state = first->name;
    /* It looks before its first turn, and one that starts asleep must see nothing even then. */
    if (!species->vm.rules->sees_before_waking)
        params_copy(&enemy->params, &first->params.values,
                    first->params.given & (PARAM_BIT(vision.range) | PARAM_BIT(vision.angle) |
                                           PARAM_BIT(vision.dark) | PARAM_BIT(look)));
    enemy->failed = species->broken;
    species->vm.users++;
    mind_declare_handlers(enemy);
}

Params species_params(const Species *species, const Overrides *overrides)
{
    Params params = species->common.params.values;
    params_copy(&params, &overrides->values, overrides->given);
    if (species->broken)
        params.body = BODY_FIXED;
    return params;
}

Enemy *species_spawn(Species *species, const Overrides *overrides, Vec feet)
{
    Params params = species_params(species, overrides);
    Enemy *enemy = roster_add(species->scripts->world, &species->kind, &params, feet);
    if (enemy)
        species_animate(species, enemy);
    return enemy;
}
