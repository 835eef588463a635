/* The hits, pushes, moves and cover that scripts deal to other bodies. They wait until all have had
 * their turn, so that every script sees the same world. */
#ifndef GULCH_SIM_BLOWS_H
#define GULCH_SIM_BLOWS_H

#include "sim/world.h"

/* False if there are too many. */
bool blows_queue(World *world, Blow blow);

/* Whether the player, for id 0, or that enemy would fit with its feet there. */
bool blows_have_room(World *world, int id, Vec feet);

/* Hides the player, for id 0, or that enemy, from now until all have had their next turn. */
void blows_conceal(World *world, int id);

/* In the order in which they were queued. */
void blows_land(World *world);

#endif
