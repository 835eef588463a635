/* What a checkpoint stores, and going back to it.
 *
 * The world itself starts over, scripts included. The player then gets back what they had when the
 * checkpoint last stored: gems, signals, spottings, takedowns, and what was given or held. */
#ifndef GULCH_SIM_CHECKPOINT_H
#define GULCH_SIM_CHECKPOINT_H

#include "sim/world.h"

/* Call in every tick in which the player touches it. */
void checkpoint_touch(World *world, Cell cell);

void checkpoint_return(World *world);

#endif
