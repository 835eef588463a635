/* Shows a replay, with pause, step, speed and seeking. */
#ifndef GULCH_SCREENS_VIEWER_H
#define GULCH_SCREENS_VIEWER_H

#include "cli/options.h"
#include "run/run.h"

/* The run stays the caller's. Returns the exit status. */
int viewer_show(Run *run, const Options *options);

#endif
