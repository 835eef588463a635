/* The pebbles that the player throws. Their arc is the same under any level's physics. */
#ifndef GULCH_SIM_PEBBLES_H
#define GULCH_SIM_PEBBLES_H

#include "sim/world.h"

/* Does nothing without a pebble. */
void pebbles_throw(World *world);
void pebbles_fly(World *world);

/* What would come of a throw now, if nothing moved. */
typedef struct {
    bool lands; /* rather than falling out of the map */
    Vec landing;
    const Enemy *struck; /* on the way, or NULL */
} Forecast;

Forecast pebbles_forecast(const World *world);

#endif
