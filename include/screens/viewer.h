/* Shows a replay, with pause, step, speed and seeking. */
#ifndef GULCH_SCREENS_VIEWER_H
#define GULCH_SCREENS_VIEWER_H

#include "run/run.h"
#include "screens/ui.h"

/* The run, which was read from `path`, stays the caller's. */
void viewer_push(Ui *ui, Run *run, const char *path);

#endif
