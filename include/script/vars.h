/* `me.vars`: the script's defaults, then the legend's or the spawner's values. */
#ifndef GULCH_SCRIPT_VARS_H
#define GULCH_SCRIPT_VARS_H

#include "script/species.h"

/* Copies the entries of the table on top into the table at `into`, and pops it. */
void vars_merge(lua_State *L, int into);

/* Pushes a fresh copy of the defaults, with those of the entry's settings that are no parameters.
 * A wrong setting fails the call at its place in the level. `entry` may be NULL. */
void vars_push(lua_State *L, const LegendEntry *entry);

/* Whether the script gives a var of that name a default, as a legend would find it. */
bool vars_has_default(Species *species, const char *name);

#endif
