/* A race against the run in a replay, which plays as a ghost on the level that the replay holds. */
#ifndef GULCH_RUN_RACE_H
#define GULCH_RUN_RACE_H

#include "run/ghost.h"

typedef enum { RIVAL_RUNNING, RIVAL_FINISHED, RIVAL_NEVER_FINISHES } RivalState;

typedef struct {
    const Replay *rival;
    const Run *run; /* the player's */
    Ghost ghost;    /* may be stepped or closed at any time */
    RivalState state;
    int ticks; /* that the rival took, once it has finished */
} Race;

/* The run is one that was opened from the rival. Both must outlast the race. */
void race_open(Race *race, const Replay *rival, const Run *run);
void race_close(Race *race);

/* Plays the rival on by a tick, to learn how it ends. False once the state says so. */
bool race_settle(Race *race);

#endif
