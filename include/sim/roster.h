/* The comings and goings of enemies. */
#ifndef GULCH_SIM_ROSTER_H
#define GULCH_SIM_ROSTER_H

#include "sim/world.h"

/* `params` has a sprite. NULL if there is no room at `feet`, or none in the world. One that waits
 * to appear is absent until roster_admit. */
Enemy *roster_add(World *world, const Kind *kind, const Params *params, Vec feet);

/* As roster_add, for one that has been here before and is neither here nor absent now. It is absent
 * until roster_admit. */
Enemy *roster_add_again(World *world, const Kind *kind, const Params *params, Vec feet, int id);

/* Lets in those of the absent whose time has come. Call it outside any loop over the enemies. */
void roster_admit(World *world);

/* Makes the world agree with its `solid` and `opaque`. False if there are too many such. */
bool roster_fit(World *world, Enemy *enemy);

/* NULL while it is absent, and once it is gone. */
Enemy *roster_find(const World *world, int id);
bool roster_is_absent(const World *world, int id);

/* What it costs to find room at `feet` for a body with those parameters, as body_room_work counts.
 */
double roster_room_work(const World *world, const Params *params, Vec feet);

/* Does nothing to an enemy that is recovering, and says whether it did anything. */
bool roster_hurt(World *world, Enemy *enemy, Wound wound);

/* Puts it there at once. False if it is no ghost, and something solid is in the way. */
bool roster_move_to(World *world, Enemy *enemy, Vec feet);

/* Takes it out of the world with no death, and raises no signal. Between ticks only. */
void roster_remove(World *world, Enemy *enemy);

/* Tells scripts of this tick's wounds and deaths, and removes the dead. */
void roster_settle(World *world);

#endif
