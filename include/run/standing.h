/* Finds which of a level's times stands on the level as it is now.
 *
 * A time stands on the version that it was set on, and on any other on which its buttons and seed
 * still win, as soon or sooner and with no script failing. Otherwise it is an earlier version's.
 * Times are tried from the fastest, until one stands that has its replay. Verdicts go into the
 * save, so a run is played again once for each version, and none is final. */
#ifndef GULCH_RUN_STANDING_H
#define GULCH_RUN_STANDING_H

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
} Standing;

/* The key and the run must last until there is no more work. Unless it `remembers`, the save is
 * left as it is. */
void standing_open(Standing *standing, Progress *progress, const char *key, const Run *run,
                   bool remembers);
void standing_close(Standing *standing);

/* Takes up one time, or plays one tick of it. False if there is no more work. */
bool standing_work(Standing *standing);

/* How much of the time being tried has been played, from 0 to 1. */
double standing_part_done(const Standing *standing);

void standing_give_up(Standing *standing);

#endif
