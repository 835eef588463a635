/* Tries the runs of a level's other versions on the level as it is now, fastest first, and stores
 * the verdicts. A run stands if its buttons and seed still win, as soon or sooner and with no
 * script failing.
 *
 * Call these outside any transaction. */
#ifndef GULCH_ARCADE_TRIAL_H
#define GULCH_ARCADE_TRIAL_H

#include "arcade/runs.h"
#include "run/ghost.h"

/* Zeroed, a trial has no work. */
typedef struct {
    Database *database;
    const RunOptions *options;
    LevelFile file;
    Course course;
    RunIds untried; /* the last is being played, while the ghost is open */
    Run *model;     /* opened for the first */
    Ghost ghost;
    int replacements; /* of the database, when that run was read */
} Trial;

/* `course` is the file's, as it is now. The options and the file's strings must outlast it. */
void trial_open(Trial *trial, Database *database, const RunOptions *options, const LevelFile *file,
                Course course);
void trial_close(Trial *trial);

/* Takes up one run, or plays one second of it. False if there is no more work, or if it cannot go
 * on: what is left is then still in `untried`. */
bool trial_work(Trial *trial);

#endif
