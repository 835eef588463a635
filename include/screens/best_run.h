/* A level's record and its ghost, and whether the run being played may replace them. */
#ifndef GULCH_SCREENS_BEST_RUN_H
#define GULCH_SCREENS_BEST_RUN_H

#include "run/run.h"
#include "screens/ui.h"

typedef struct {
    Ui *ui;
    char *key;            /* of the level's record */
    int ticks;            /* the time to beat, or 0 */
    Run *ghost;           /* or NULL */
    const char *unranked; /* why the run being played sets no record, or NULL */
    Honours honours;      /* what its win changed */
} BestRun;

Record best_run_record(const Ui *ui, const LevelFile *file);

/* This and best_run_report_win may push a screen. The game waits beneath it until it ends. */
void best_run_open(BestRun *best, Ui *ui, const LevelFile *file, const Run *run);
void best_run_close(BestRun *best);

/* Call with every step of the run being played. */
void best_run_step(BestRun *best);

/* For a run that has left the course that the ghost took. */
void best_run_disqualify(BestRun *best, const char *reason);

/* NULL if there is none to draw. */
const Player *best_run_ghost(const BestRun *best);

void best_run_report_win(BestRun *best, Run *run);

#endif
