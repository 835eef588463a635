#include "script/casting.h"

#include "script/mind.h"
#include "script/param_values.h"
#include "script/vars.h"

#include <string.h>

/* What a letter of the legend comes to. */
typedef struct {
    Species *species;
    Overrides overrides;
    bool tried, spoilt;
} Casting;

static int try_vars(lua_State *L)
{
    vars_push(L, lua_touserdata(L, 1));
    return 0;
}

static bool set_param(const Setting *setting, Casting *casting, Error *error)
{
    Species *species = casting->species;
    const Field *field = rules_find_field(species->vm.rules, PARAM_FIELDS, setting->key);
    return !field || param_parse(species->scripts, field, setting, &casting->overrides, error);
}

static bool set_vars(Species *species, Role role, Error *error)
{
    return species->broken || species_call(species, NULL, try_vars, &role, error);
}

static void cast(Scripts *scripts, const Role *role, Casting *casting, Faults *faults)
{
    Error *error = faults->error;
    Species *species = casting->species =
        species_find_enemy(scripts, role->name, role->place, error);
    if (!species) {
        faults_note(faults, false);
        return;
    }
    for (int i = 0; i < role->settings.count && faults_allow_more(faults); i++) {
        Role one = {.settings = {&role->settings.items[i], 1}};
        faults_note(faults, set_param(one.settings.items, casting, error) &&
                                (!scripts->thorough || set_vars(species, one, error)));
    }
    if (faults_allow_more(faults) && (!scripts->thorough || !role->settings.count))
        faults_note(faults, set_vars(species, *role, error));
}

static void place(Scripts *scripts, const Placement *placement, Casting *casting, Faults *faults)
{
    const Role *role = placement->role;
    if (!casting->tried) {
        int before = faults->count;
        cast(scripts, role, casting, faults);
        casting->tried = true;
        casting->spoilt = faults->count > before;
    }
    if (!casting->species || casting->spoilt)
        return;
    Enemy *enemy = species_spawn(casting->species, &casting->overrides, cell_feet(placement->cell));
    if (enemy)
        enemy->mind->role = role;
    else
        FAULT(faults, level_place(scripts->world->level, placement->cell),
              "there is no room here for a %s (clear the cells around and above it)", role->name);
}

bool casting_populate(Scripts *scripts, Error *error)
{
    const Level *level = scripts->world->level;
    Faults faults = {scripts->thorough ? &scripts->hooks->faults : NULL, error};
    Casting castings[LEVEL_LETTERS] = {0};
    for (int i = 0; i < level->enemies.count && faults_allow_more(&faults); i++) {
        const Placement *placement = &level->enemies.items[i];
        place(scripts, placement, &castings[placement->role - level->roles], &faults);
    }
    return scripts->thorough || !faults.count;
}

static void warn_of_role(Species *species, const Role *role, const Reporter *warnings)
{
    LIST_EACH (const Setting, setting, role->settings)
        if (rules_find_field(species->vm.rules, PARAM_FIELDS, setting->key) &&
            vars_has_default(species, setting->key))
            report_at(
                warnings, setting->key_place,
                "warning: '%s' is both a parameter and a var of %s, and this sets only the parameter (write vars.%s=... for the var)",
                setting->key, role->name, setting->key);
}

void scripts_warn_of_legend(Scripts *scripts, const Reporter *warnings)
{
    const Role *roles = scripts->world->level->roles;
    for (const Role *role = roles; role < roles + LEVEL_LETTERS; role++)
        LIST_EACH (Species *, species, scripts->species)
            if (role->name && !(*species)->broken && strcmp((*species)->kind.name, role->name) == 0)
                warn_of_role(*species, role, warnings);
}
