/* Goes through the campaign's levels, each with a stored win as its tape.
 * With LEVEL=NAME in the environment, only that level is tried. */
#ifndef GULCH_TESTS_STORED_WINS_H
#define GULCH_TESTS_STORED_WINS_H

#include "run/run.h"

typedef void Trial(Run *run, const char *name);

/* Tries each levels/tapes/NAME.SUFFIX that there is, and returns how many there were. */
int stored_wins_try(const char *suffix, Trial *trial);

/* Whether all levels are tried, so that totals mean something. */
bool stored_wins_are_all(void);

#endif
