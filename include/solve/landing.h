/* Looks ahead from a player in the air, among moving platforms.
 *
 * A chart counts all of a platform's path as ground, so that it leads a search to leap at empty air
 * again and again. This asks where the platform will really be. */
#ifndef GULCH_SOLVE_LANDING_H
#define GULCH_SOLVE_LANDING_H

#include "solve/routes.h"

/* The length of the route by way of the best place to land. It ignores what is in the way of the
 * flight, so it is a lower bound: 0 on the ground and where no platform comes by. */
int landing_length(const World *world, Distances distances);

#endif
