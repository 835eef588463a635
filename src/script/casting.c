#include "script/casting.h"

#include "script/mind.h"
#include "script/param_values.h"
#include "script/vars.h"

/* What a letter of the legend comes to. */
typedef struct {
    Species *species;
    Overrides overrides;
} Casting;

static int try_vars(lua_State *L)
{
    vars_push(L, lua_touserdata(L, 1));
    return 0;
}

static bool cast(Scripts *scripts, const Role *role, Casting *casting, Error *error)
{
    Species *species = casting->species =
        species_find_enemy(scripts, role->name, role->place, error);
    if (!species)
        return false;
    LIST_EACH (const Setting, setting, role->settings) {
        const Field *field = field_find_in(PARAM_FIELDS, setting->key, species->vm.format);
        if (field && !param_parse(scripts, field, setting, &casting->overrides, error))
            return false;
    }
    return species->broken || species_call(species, NULL, try_vars, (void *)role, error);
}

bool casting_populate(Scripts *scripts, Error *error)
{
    const Level *level = scripts->world->level;
    Casting castings[LEVEL_LETTERS] = {0};
    LIST_EACH (const Placement, placement, level->enemies) {
        const Role *role = placement->role;
        Casting *casting = &castings[role - level->roles];
        if (!casting->species && !cast(scripts, role, casting, error))
            return false;
        Enemy *enemy =
            species_spawn(casting->species, &casting->overrides, cell_feet(placement->cell));
        if (!enemy)
            return FAIL(error, level_place(level, placement->cell),
                        "there is no room here for a %s (clear the cells around and above it)",
                        role->name);
        enemy->mind->role = role;
    }
    return true;
}
