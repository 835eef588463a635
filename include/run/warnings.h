/* Finds what will not play as a level's author meant, by trying it. The work is bounded, so a level
 * with a great many checkpoints or enemies has only its first ones tried.
 *
 * Each function leaves the world at no particular tick. */
#ifndef GULCH_RUN_WARNINGS_H
#define GULCH_RUN_WARNINGS_H

#include "sim/world.h"

/* Starts the world over at its start and at each checkpoint, presses nothing, and warns of a death
 * within a second or before landing. */
void warn_of_respawns(World *world, const Reporter *warnings);

/* Sends each enemy that patrols a route once round it, and warns of the waypoints that it misses.
 */
void warn_of_routes(World *world, const Reporter *warnings);

#endif
