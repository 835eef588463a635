/* The time. */
#ifndef GULCH_TERM_CLOCK_H
#define GULCH_TERM_CLOCK_H

#include "input/key.h"

#include <math.h>

/* A deadline that never comes. */
#define CLOCK_NEVER ((Millis)INFINITY)

/* Monotonic, and finer than a millisecond. */
Millis clock_now(void);

/* The time-out for poll that ends no sooner than the deadline. */
int clock_timeout(Millis deadline);

#endif
