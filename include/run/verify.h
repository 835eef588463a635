/* Holds a whole replay to its checks. */
#ifndef GULCH_RUN_VERIFY_H
#define GULCH_RUN_VERIFY_H

#include "run/run.h"

/* Plays a run that has not begun to the end of its tape, or to the first check that it fails. It
 * passes only if a check covers every tick. Each tick is printed to `trace`, unless that is NULL.
 */
bool verify_replay(Run *run, const char *path, FILE *trace, Error *error);

#endif
