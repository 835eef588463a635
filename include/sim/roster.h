/* The comings and goings of enemies. */
#ifndef GULCH_SIM_ROSTER_H
#define GULCH_SIM_ROSTER_H

#include "sim/world.h"

/* `params` has a sprite. NULL if there is no room at `feet`, or none in the world. */
Enemy *roster_add(World *world, const Kind *kind, const Params *params, Vec feet);

/* NULL once it is gone. */
Enemy *roster_find(const World *world, int id);

/* Does nothing to an enemy that is recovering, and says whether it did anything. */
bool roster_hurt(World *world, Enemy *enemy, double amount);

/* Sets last_seen. */
void roster_note_player(const World *world, Enemy *enemy, Vec position);

/* Range, cone, line and cover. */
bool roster_sees_player(const World *world, const Enemy *enemy);

/* Tells scripts of this tick's wounds and deaths, and removes the dead. */
void roster_settle(World *world);

#endif
