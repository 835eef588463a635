/* Puts the enemies of a level's legend on its map. */
#ifndef GULCH_SCRIPT_SPAWN_LEGEND_H
#define GULCH_SCRIPT_SPAWN_LEGEND_H

#include "script/scripts.h"

/* Loads their scripts too. Fails if the level is at fault; but thorough scripts report each such
 * fault, and do without that enemy. */
bool spawn_legend(Scripts *scripts, Error *error);

#endif
