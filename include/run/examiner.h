/* Holds a run to the `expect` lines of a tape, and reports each one that fails. */
#ifndef GULCH_RUN_EXAMINER_H
#define GULCH_RUN_EXAMINER_H

#include "run/run.h"

/* The caller gives the first three, and zeroes the rest. */
typedef struct {
    const Tape *tape;
    const char *path; /* of the tape */
    Reporter reporter;
    int tried, failed;
} Examiner;

/* Call before the run's first step, and after each. */
void examiner_look(Examiner *examiner, Run *run);

/* Fails the lines that the run did not reach, and says whether every line held. */
bool examiner_finish(Examiner *examiner, const Run *run);

#endif
