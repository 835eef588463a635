/* A level's record and its ghost, as the screens of an attempt see them. In a race the rival
 * is the ghost, and no record is read or written. */
#ifndef GULCH_SCREENS_PLAY_BEST_RUN_H
#define GULCH_SCREENS_PLAY_BEST_RUN_H

#include "run/ghost.h"
#include "run/ranking.h"
#include "screens/ui.h"

typedef struct {
    Ui *ui;
    Ranking ranking;
    Race race;        /* without a rival, unless this is one */
    WinResult result; /* what the win changed */
} BestRun;

Record best_run_record(const Ui *ui, const LevelFile *file);

/* If the record takes long to try, this pushes a screen, and the game waits beneath it. */
void best_run_open(BestRun *best, Ui *ui, const LevelFile *file, const Run *run);
void best_run_close(BestRun *best);

/* Call with every step of the run being played. */
void best_run_step(BestRun *best, Buttons buttons);

/* For a run that has left the course that the ghost took. */
void best_run_disqualify(BestRun *best, Unranked reason);

/* NULL if there is none to draw. */
const Player *best_run_ghost(BestRun *best);

void best_run_report_win(BestRun *best, Run *run);

/* After a win, does a slice of finding out how the rival ends. Returns whether there is more. */
bool best_run_settle_race(BestRun *best);

#endif
