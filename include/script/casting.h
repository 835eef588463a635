/* Puts the enemies of a level's legend on its map. */
#ifndef GULCH_SCRIPT_CASTING_H
#define GULCH_SCRIPT_CASTING_H

#include "script/scripts.h"

/* Loads their scripts too. Fails if the level is at fault. */
bool casting_populate(Scripts *scripts, Error *error);

#endif
