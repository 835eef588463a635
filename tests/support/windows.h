/* Whether a win leaves a player time enough: how exactly each of its moves has to be timed.
 *
 * The win is cut into stretches at the places where the player could rest. Each stretch is then
 * played again later and later, while the guards and the platforms go on. Its window is how long
 * a run of such starts does the same and is not spotted. */
#ifndef GULCH_TESTS_WINDOWS_H
#define GULCH_TESTS_WINDOWS_H

#include "data/tape.h"

/* Plays the rest of the tape. Returns the tick at which the first stretch starts whose window is
 * under half a second, or -1. */
int windows_find_narrow(World *world, const Tape *tape);

#endif
