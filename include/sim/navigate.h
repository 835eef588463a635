/* Takes an enemy along a path, one tick at a time. */
#ifndef GULCH_SIM_NAVIGATE_H
#define GULCH_SIM_NAVIGATE_H

#include "sim/steer.h"
#include "sim/world.h"

/* Steers towards the cell where `feet` is or would land, and says whether a way exists
 * and whether it is getting anywhere. Adds its
 * effort to `searched`: as a rule, the number of cells that it looked at. */
bool navigate(World *world, Enemy *enemy, Vec feet, const SteerOptions *options, int *searched);

#endif
