/* A ghost is a second world, which plays a stored run's buttons and seed on a level as it is now.
 */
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

typedef enum { RIVAL_RUNNING, RIVAL_FINISHED, RIVAL_NEVER_FINISHES } RivalState;

typedef struct {
    const Replay *rival;
    const Run *run; /* the player's */
    Ghost ghost;    /* may be stepped or closed at any time */
    RivalState state;
    int ticks; /* that the rival took, once it has finished */
} Race;

/* Starts a race against the run in a replay. `run` was opened from it. Both must outlast the race.
 */
void race_open(Race *race, const Replay *rival, const Run *run);
void race_close(Race *race);

/* Plays the rival on by a tick, to learn how it ends. False once the state says so. */
bool race_settle(Race *race);

#endif
