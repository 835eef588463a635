/* Who is within the player's reach: to use, and to creep up on. */
#ifndef GULCH_SIM_REACH_H
#define GULCH_SIM_REACH_H

#include "sim/world.h"

/* Asks each enemy in reach that has conditions whether it can be used now. */
void reach_ask(World *world);

/* The enemy that `use` would call now, or NULL. */
Enemy *reach_usable(const World *world);

/* How far a careful player may go that way before being too close to the back of someone who does
 * not know of them. From there `use` reaches. */
double reach_room_behind(const World *world, int direction);

#endif
