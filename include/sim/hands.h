/* What the player holds and throws: pebbles, or a thing. An arc is the same under any level's
 * physics. */
#ifndef GULCH_SIM_HANDS_H
#define GULCH_SIM_HANDS_H

#include "sim/world.h"

/* The player holds it from now on, and lets go of anything else. */
void hands_take(World *world, Enemy *thing);

/* Drops what the player holds, if anything. */
void hands_let_go(World *world);

/* Throws what the player holds, or else a pebble if there is one, in the arc of the buttons. */
void hands_throw(World *world);

/* The move of a thing that is held or thrown. False if it has fallen out of the map. */
bool hands_move(World *world, Enemy *thing);

void pebbles_fly(World *world);

/* What would come of a throw now, if nothing moved. */
typedef struct {
    bool lands; /* rather than falling out of the map */
    Vec landing;
    const Enemy *struck; /* on the way, or NULL */
} Forecast;

Forecast hands_forecast(const World *world);

/* Adds the cell that such a throw is in after each tick. */
void hands_trace(const World *world, CellList *path);

#endif
