#include "script/spawn_legend.h"

#include "script/mind.h"
#include "script/param_values.h"
#include "script/vars.h"
#include "sim/roster.h"

#define SETTING_WORK 50.0

enum { SPAWNED_GRAVES = 256 };

/* What a letter of the legend comes to. */
typedef struct {
    Species *species;
    Overrides overrides;
    bool tried, spoilt;
} ResolvedEntry;

static int try_vars(lua_State *L)
{
    vars_push(L, lua_touserdata(L, 1));
    return 0;
}

static bool set_param(const Setting *setting, ResolvedEntry *resolved, Error *error)
{
    Species *species = resolved->species;
    const Field *field = rules_find_field(species->vm.rules, PARAM_FIELDS, setting->key);
    return !field || param_parse(species->scripts, field, setting, &resolved->overrides, error);
}

static bool set_vars(Species *species, LegendEntry entry, Error *error)
{
    return species->broken || species_call(species, NULL, try_vars, &entry, error);
}

static void resolve(Scripts *scripts, const LegendEntry *entry, ResolvedEntry *resolved,
                    Faults *faults)
{
    Error *error = faults->error;
    Species *species = resolved->species =
        species_find_enemy(scripts, entry->name, entry->place, error);
    if (!species) {
        faults_note(faults, false);
        return;
    }
    for (int i = 0; i < entry->settings.count && faults_allow_more(faults); i++) {
        LegendEntry one = {.settings = {&entry->settings.items[i], 1}};
        faults_note(faults, set_param(one.settings.items, resolved, error) &&
                                (!scripts->thorough || set_vars(species, one, error)));
    }
    if (faults_allow_more(faults) && (!scripts->thorough || !entry->settings.count))
        faults_note(faults, set_vars(species, *entry, error));
}

static void place(Scripts *scripts, const Placement *placement, ResolvedEntry *resolved,
                  Faults *faults)
{
    const LegendEntry *entry = placement->entry;
    if (!resolved->tried) {
        int before = faults->count;
        resolve(scripts, entry, resolved, faults);
        resolved->tried = true;
        resolved->spoilt = faults->count > before;
    }
    if (!resolved->species || resolved->spoilt)
        return;
    Enemy *enemy =
        species_spawn(resolved->species, &resolved->overrides, cell_feet(placement->cell));
    if (enemy)
        enemy->mind->entry = entry;
    else
        FAULT(faults, level_place(scripts->world->level, placement->cell),
              "there is no room here for a %s (clear the cells around and above it)", entry->name);
}

bool spawn_legend(Scripts *scripts, Error *error)
{
    const Level *level = scripts->world->level;
    Faults faults = {scripts->thorough ? &scripts->hooks->faults : NULL, error};
    ResolvedEntry resolved[LEVEL_LETTERS] = {0};
    for (int i = 0; i < level->enemies.count && faults_allow_more(&faults); i++) {
        const Placement *placement = &level->enemies.items[i];
        place(scripts, placement, &resolved[placement->entry - level->legend], &faults);
    }
    return scripts->thorough || !faults.count;
}

/* Each enemy of the map has its own slot, and those that scripts spawn share the rest. */
static int grave_of(const Scripts *scripts, int id)
{
    int placed = scripts->world->level->enemies.count;
    return id <= placed ? id - 1 : placed + (id - placed - 1) % SPAWNED_GRAVES;
}

int spawn_remember(Scripts *scripts, const Enemy *enemy)
{
    int slot = grave_of(scripts, enemy->id);
    while (scripts->graves.count <= slot)
        ARENA_PUSH(scripts->world->arena, scripts->graves, (Grave){0});
    Grave *grave = &scripts->graves.items[slot];
    int forgotten = grave->id;
    *grave = (Grave){enemy->id, enemy->mind->species, enemy->mind->entry, enemy->home};
    return forgotten;
}

bool spawn_is_remembered(const Scripts *scripts, int id)
{
    int slot = grave_of(scripts, id);
    return id > 0 && slot < scripts->graves.count && scripts->graves.items[slot].id == id;
}

bool spawn_again(Scripts *scripts, int id, Vec feet, double *work)
{
    if (!spawn_is_remembered(scripts, id))
        return false;
    Grave *grave = &scripts->graves.items[grave_of(scripts, id)];
    ResolvedEntry resolved = {grave->species};
    for (int i = 0; grave->entry && i < grave->entry->settings.count; i++, *work += SETTING_WORK)
        set_param(&grave->entry->settings.items[i], &resolved, &(Error){0}); /* as it did before */
    Params params = species_params(grave->species, &resolved.overrides);
    params.appears = NULL; /* it has appeared once */
    *work += roster_room_work(scripts->world, &params, feet);
    Enemy *enemy = roster_add_again(scripts->world, &grave->species->kind, &params, feet, id);
    if (!enemy)
        return false;
    species_animate(grave->species, enemy);
    enemy->mind->entry = grave->entry;
    enemy->home = grave->home;
    grave->id = 0;
    return true;
}
