/* The time. Tests link the game with a clock of their own, so every deadline must go by this. */
#ifndef GULCH_TERM_CLOCK_H
#define GULCH_TERM_CLOCK_H

#include "input/key.h"

#include <math.h>

/* A deadline that never comes. */
#define CLOCK_NEVER ((Millis)INFINITY)

/* Monotonic, and finer than a millisecond. */
Millis clock_now(void);

/* A time-out for poll, on the way to the deadline. Look at the time again when it ends. */
int clock_timeout(Millis deadline);

#endif
