/* Watching a run, with pause, step, speed and seeking. The run stays the caller's. */
#ifndef GULCH_SCREENS_PLAY_VIEWER_H
#define GULCH_SCREENS_PLAY_VIEWER_H

#include "run/run.h"
#include "screens/ui.h"

/* The run was read from `path`. */
void viewer_push(Ui *ui, Run *run, const char *path);

/* Shows it as a ghost from that tick on, and pauses at each checkpoint. */
void viewer_push_hint(Ui *ui, Run *run, int first_tick);

#endif
