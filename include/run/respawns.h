/* Finds the places where a player who comes back to life dies again at once. */
#ifndef GULCH_RUN_RESPAWNS_H
#define GULCH_RUN_RESPAWNS_H

#include "sim/world.h"

/* Starts the world over at its start and at each checkpoint, presses nothing, and warns of a death
 * within a second or before landing. The work is bounded, so a level with a great many checkpoints
 * or enemies has only its first ones tried. It leaves the world at no particular tick. */
void respawns_warn(World *world, const Reporter *warnings);

#endif
