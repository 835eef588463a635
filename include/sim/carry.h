/* What moving platforms do to a body: carry it, pick it up, push it and crush it. */
#ifndef GULCH_SIM_CARRY_H
#define GULCH_SIM_CARRY_H

#include "sim/body.h"

/* Call after the platforms have moved; the body's own move can then treat them as still. One-way
 * platforms affect only a body that `stands`. False if the body was crushed. */
bool carry_body(Body *body, const Terrain *terrain, bool stands);

#endif
