/* A stored run's buttons and seed, played on a level as it is now.
 *
 * It is a second world, with the same limits on memory as the first. Zeroed to start. */
#ifndef GULCH_RUN_GHOST_H
#define GULCH_RUN_GHOST_H

#include "run/run.h"

typedef struct {
    Run *run; /* NULL if it is closed */
} Ghost;

/* On all that `model` began with, but for its seed. Takes the tape out of `stored`. */
void ghost_open(Ghost *ghost, const Run *model, Replay *stored);
void ghost_close(Ghost *ghost);

/* False once it has won, come to the end of its tape, or been closed. */
bool ghost_step(Ghost *ghost);

#endif
