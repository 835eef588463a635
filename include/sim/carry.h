/* What moving platforms do to a body: carry it, pick it up, push it and crush it. */
#ifndef GULCH_SIM_CARRY_H
#define GULCH_SIM_CARRY_H

#include "sim/body.h"

/* The two kinds of platform move at different times in a tick. */
typedef enum { MOVERS_TRACKS, MOVERS_DECKS } Movers;

/* Call after those have moved, with the body's `start` where it was before they did; the body's own
 * move can then treat them as still. One-way platforms affect only a body that `stands`. False if
 * the body was crushed. */
bool carry_body(Body *body, const Terrain *terrain, Movers movers, bool stands);

#endif
