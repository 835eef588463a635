/* The fixed workload that times are scaled by. It uses no code of the game's or of any library, so
 * that only the machine and the compiler can change what it costs. */
#ifndef GULCH_TESTS_BENCH_REFERENCE_H
#define GULCH_TESTS_BENCH_REFERENCE_H

#include <stdbool.h>

/* What it takes on the standard machine, on which commit 7958e14 ran the day-long tape in 3.5 s. */
#define REFERENCE_MILLISECONDS 15.1

/* Returns whether the work came to the result that it had when that time was set. */
bool reference_work(void);

#endif
