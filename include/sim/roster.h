/* The comings and goings of enemies. */
#ifndef GULCH_SIM_ROSTER_H
#define GULCH_SIM_ROSTER_H

#include "sim/world.h"

/* `params` has a sprite. NULL if there is no room at `feet`, or none in the world. */
Enemy *roster_add(World *world, const Kind *kind, const Params *params, Vec feet);

/* NULL once it is gone. */
Enemy *roster_find(const World *world, int id);

/* Does nothing to an enemy that is recovering, and says whether it did anything. */
bool roster_hurt(World *world, Enemy *enemy, Wound wound);

/* Puts it there at once. False if it is no ghost, and something solid is in the way. */
bool roster_move_to(World *world, Enemy *enemy, Vec feet);

/* Tells scripts of this tick's wounds and deaths, and removes the dead. */
void roster_settle(World *world);

#endif
