/* What a throw or a use would act on, so that they are tried only where they can matter. */
#ifndef GULCH_SOLVE_AIM_H
#define GULCH_SOLVE_AIM_H

#include "input/action.h"
#include "sim/world.h"

/* Equal for presses that would do about the same. It is 0 if nobody would notice the press, and for
 * any other key. */
uint64_t aim_of(const World *world, Action key);

#endif
