/* Moves a run to any tick of its tape, by playing on from the nearest snapshot before it. */
#ifndef GULCH_RUN_TIMELINE_H
#define GULCH_RUN_TIMELINE_H

#include "run/run.h"

/* One tier has a snapshot a second, and the other one every half minute. */
enum { TIMELINE_TIERS = 2, TIMELINE_SLOTS = 16 };

/* A large world uses fewer slots, to stay within this, but always one in each tier. */
enum { TIMELINE_BYTES = 256 << 20 };

/* Zeroed to start. It serves one run. */
typedef struct {
    struct Keyframe {
        int tick; /* 0 while it is empty */
        Snapshot snapshot;
    } keyframes[TIMELINE_TIERS * TIMELINE_SLOTS];
    int target;      /* of the last seek */
    bool retracing;  /* the way there has been seen before */
    bool has_sought; /* most who watch never do, and are spared the first tier */
} Timeline;

/* Takes a snapshot if one is due at this tick. Seeking works without any, only more slowly. */
void timeline_note(Timeline *timeline, const World *world);

/* Forgets what comes after the tick, because the tape is about to change there. */
void timeline_cut(Timeline *timeline, int tick);

/* Goes as near to the tick as a snapshot allows, which is quick. */
void timeline_seek(Timeline *timeline, Run *run, int tick);

/* Takes one step of the rest of the way. False, with no step, there or at the end of the tape. */
bool timeline_advance(Timeline *timeline, Run *run);

void timeline_free(Timeline *timeline);

#endif
