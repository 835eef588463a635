/* What the commands without a terminal do with a run: verify it, test it and trace it. */
#ifndef GULCH_RUN_HEADLESS_H
#define GULCH_RUN_HEADLESS_H

#include "run/run.h"

/* Plays a run that has not begun to the end of its tape, or to the first check that it fails. It
 * passes only if a check covers every tick. Each tick is printed to `trace`, unless that is NULL.
 */
bool verify_replay(Run *run, const char *path, FILE *trace, Error *error);

/* Holds a run to the `expect` lines of a tape. The caller sets `tape`, `path` and `reporter`. */
typedef struct {
    const Tape *tape;
    const char *path; /* of the tape */
    Reporter reporter;
    int tried, failed;
} ExpectChecker;

/* Reports each line that fails now. Call before the run's first step, and after each. */
void expect_checker_look(ExpectChecker *checker, Run *run);

/* Tries the lines after the last buttons if the run was won, and fails any other that it did not
 * reach. Returns whether every line held. */
bool expect_checker_finish(ExpectChecker *checker, Run *run);

/* A world's present tick as one line of JSON. gulch-level(5) lists the fields. */
void trace_print(const World *world, FILE *out);

#endif
