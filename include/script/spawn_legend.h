/* Puts the enemies of a level's legend on its map, and brings back the dead. */
#ifndef GULCH_SCRIPT_SPAWN_LEGEND_H
#define GULCH_SCRIPT_SPAWN_LEGEND_H

#include "script/scripts.h"

/* Loads their scripts too. Fails if the level is at fault; but thorough scripts report each such
 * fault, and do without that enemy. */
bool spawn_legend(Scripts *scripts, Error *error);

/* Call as an enemy goes, so that it can come back. Returns the id of one that is forgotten to make
 * room for it, or 0. */
int spawn_remember(Scripts *scripts, const Enemy *enemy);
bool spawn_is_remembered(const Scripts *scripts, int id);

/* It joins the world at the end of the tick. False if it is not dead, if there is no room, or if it
 * was spawned by a script and has been forgotten. Adds what it cost to `work`. */
bool spawn_again(Scripts *scripts, int id, Vec feet, double *work);

#endif
