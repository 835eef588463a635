/* Where a replay may be written: anywhere but over one of the game's inputs. */
#ifndef GULCH_RUN_RECORDING_H
#define GULCH_RUN_RECORDING_H

#include "run/run.h"

/* For before the run. Refuses a path that cannot be written, and one that is or leads to a level,
 * script, tape, campaign, configuration, save or best run. Any other replay may be replaced, but
 * for `tape`, which this run reads. That may be NULL, and so may a run that is yet to be chosen. */
bool recording_allowed(const char *path, const Run *run, const char *tape, Error *error);

#endif
