/* Takes an enemy along a path, one tick at a time. */
#ifndef GULCH_SIM_NAVIGATE_H
#define GULCH_SIM_NAVIGATE_H

#include "sim/steer.h"
#include "sim/world.h"

/* Steers towards the cell where `feet` is or would land. False if there is no way, or the enemy is
 * getting nowhere. Adds its effort to `searched`: as a rule, the cells that it looked at. */
bool navigate(World *world, Enemy *enemy, Vec feet, const SteerOptions *options, int *searched);

#endif
