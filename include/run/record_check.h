/* Finds which of a level's times stands on the level as it is now.
 *
 * A time stands on the version that it was set on, and on any other on which its buttons and seed
 * still win, as soon or sooner and with no script failing. Otherwise it is an earlier version's.
 * Times are tried from the fastest, until one stands that has its replay. Verdicts go into the
 * save, so a run is played again once for each version, and none is final. */
#ifndef GULCH_RUN_RECORD_CHECK_H
#define GULCH_RUN_RECORD_CHECK_H

#include "data/progress.h"
#include "run/ghost.h"

typedef struct {
    int ticks;        /* the fastest time that stands, or 0 */
    int ghost_ticks;  /* the fastest that also has its replay, or 0 */
    int unsure_ticks; /* the fastest that was given up on, or 0 */
    Ghost ghost;      /* the run of `ghost_ticks`, at its start, once there is no more work */

    Progress *progress;
    const char *key;
    const Run *run;
    bool remembers;
    Best trying; /* only its time and version */
    bool playing, done;
} RecordCheck;

/* The key and the run must last until there is no more work. Unless it `remembers`, the save is
 * left as it is. */
void record_check_open(RecordCheck *check, Progress *progress, const char *key, const Run *run,
                       bool remembers);
void record_check_close(RecordCheck *check);

/* Takes up one time, or plays one tick of it. False if there is no more work. */
bool record_check_work(RecordCheck *check);

/* How much of the time being tried has been played, from 0 to 1. */
double record_check_part_done(const RecordCheck *check);

void record_check_give_up(RecordCheck *check);

#endif
