/* A stored run's buttons and seed, played on a level as it is now.
 *
 * A ghost lives on memory that the game can spare. Any allocation may close it, so read `run`
 * afresh and keep no pointer into it. Zeroed to start; it must not move while it is open. */
#ifndef GULCH_RUN_GHOST_H
#define GULCH_RUN_GHOST_H

#include "run/run.h"

typedef struct {
    Run *run; /* NULL if it is closed, or there was no memory for it */
    Spare spare;
} Ghost;

/* On all that `model` began with, but for its seed. Takes the tape out of `stored`. */
void ghost_open(Ghost *ghost, const Run *model, Replay *stored);
void ghost_close(Ghost *ghost);

/* False once it has won, come to the end of its tape, or been closed. */
bool ghost_step(Ghost *ghost);

#endif
