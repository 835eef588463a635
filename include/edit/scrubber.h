/* A level going on with nobody in it, at any moment of its first minute. */
#ifndef GULCH_EDIT_SCRUBBER_H
#define GULCH_EDIT_SCRUBBER_H

#include "run/check_world.h"

enum {
    SCRUBBER_TICKS = 60 * TICKS_PER_SECOND,
    SCRUBBER_KEYFRAME_TICKS = 4 * TICKS_PER_SECOND,
};

/* Zeroed to start, and never moved. */
typedef struct {
    CheckWorld check; /* its world is NULL if the text is too far gone */
    Snapshot keyframes[SCRUBBER_TICKS / SCRUBBER_KEYFRAME_TICKS + 1];
    int kept; /* so many of those */
    int tick;
} Scrubber;

/* Closes what it had. `text` may be NULL. */
void scrubber_open(Scrubber *scrubber, const RunOptions *options, const LevelFile *file,
                   const Text *text);
void scrubber_close(Scrubber *scrubber);

/* Takes one step towards the tick. False if it is there already, or has no world. */
bool scrubber_seek(Scrubber *scrubber, int tick);

#endif
