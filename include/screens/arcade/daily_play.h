/* An arcade's daily heist as it is played: the first try, and then practice. */
#ifndef GULCH_SCREENS_ARCADE_DAILY_PLAY_H
#define GULCH_SCREENS_ARCADE_DAILY_PLAY_H

#include "base/day.h"
#include "run/run.h"
#include "screens/ui.h"

/* The caller sets the first three. */
typedef struct {
    Day day;
    int64_t claim; /* see first_try_claim; 0 once the first try is over */
    int pauses;    /* that the first try had at its last step */
    bool on_day;   /* the attempt began on it */
} DailyPlay;

/* Takes over `run`, which is NULL unless the first try goes on from where it was left. All else
 * must outlast the screen. */
void daily_play_push(DailyPlay *play, Ui *ui, const Replay *heist, Run *run);

#endif
