/* What one script defines, and the VM that all of its enemies share. It lives in the arena. */
#ifndef GULCH_SCRIPT_SPECIES_H
#define GULCH_SCRIPT_SPECIES_H

#include "script/common.h"
#include "script/state.h"

/* What matters only until the script has loaded. */
typedef struct {
    bool under_way;
    int depth;     /* of extends */
    bool declared; /* the file that is running has called `enemy`, `thing` or `level` */
    int own_rules; /* its `always` rules, which go before inherited ones */
} Loading;

typedef struct Species {
    Vm vm; /* first, so that species_of can cast */
    Kind kind;
    Scripts *scripts;
    bool is_level_script;
    bool broken;  /* it did not load */
    State common; /* from `enemy`, with the `always` rules */
    LIST(State *) states;
    int vars; /* a reference */
    int once_rules;
    Loading loading;
    Enemy *acting; /* whose turn it is; NULL while loading */
} Species;

static inline Species *species_of(lua_State *L)
{
    return (Species *)vm_of(L);
}

static inline World *world_of(lua_State *L)
{
    return species_of(L)->scripts->world;
}

/* Loads the script on first use. NULL if there is none; one that does not load is `broken`. */
Species *species_find(Scripts *scripts, const char *name, Place place, Error *error);

/* One with all the game's functions and no script, on no list. NULL if there is no memory for it.
 */
Species *species_blank(Scripts *scripts, const char *name);

/* The text of a script or a module that the running line asks for. Raises if there is none. */
Text species_read(lua_State *L, const char *name, int skip, Place place);

/* Runs a script in the species' VM: its own, or the one that it extends. */
void species_include(lua_State *L, const char *name);

/* vm_call, as the enemy's turn, or as loading if it is NULL. */
bool species_call(Species *species, Enemy *enemy, lua_CFunction job, void *argument, Error *error);

State *species_state(const Species *species, const char *name);

/* Sets an error that suggests the state that was meant. */
void species_no_such_state(const Species *species, const char *name, Place place, Error *error);

/* As species_find, but refuses a level's script. */
Species *species_find_enemy(Scripts *scripts, const char *name, Place place, Error *error);

/* Gives an enemy its mind. */
void species_animate(Species *species, Enemy *enemy);

/* Those that an enemy of the species starts with. */
Params species_params(const Species *species, const Overrides *overrides);

/* NULL if there is no room for it. */
Enemy *species_spawn(Species *species, const Overrides *overrides, Vec feet);

#endif
