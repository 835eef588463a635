/* One attempt at a level: what the play, pause and results screens share. */
#ifndef GULCH_SCREENS_ATTEMPT_H
#define GULCH_SCREENS_ATTEMPT_H

#include "run/packs.h"
#include "screens/company.h"
#include "screens/run_view.h"

/* A level, and where it stands in its campaign. */
typedef struct {
    LevelFile file;
    const LevelSet *set;       /* or NULL, for a level on its own */
    int index;                 /* in the set */
    int number;                /* or 0, for that and for a bonus level */
    bool has_next;             /* level */
    const Placing *challenged; /* the run from a board that the player chose to race, or NULL */
} ChosenLevel;

/* What the player wants after it. */
typedef enum { AFTER_UNDECIDED, AFTER_AGAIN, AFTER_NEXT, AFTER_LEAVE } AfterAttempt;

typedef struct {
    RunView view;
    ChosenLevel level;
    BestRun best;
    Company company;
    AfterAttempt after;
    bool frozen; /* by the debugger */
    struct {
        Millis next_look; /* CLOCK_NEVER if they are not watched */
        Stamp stamp;
        bool broken;
    } files;
} Attempt;

/* Takes over the run, which is of the level's file. */
void attempt_open(Attempt *attempt, Ui *ui, ChosenLevel level, Run *run);
void attempt_close(Attempt *attempt);

void attempt_step(Attempt *attempt, Buttons buttons);

/* With the line that names the keys. */
void attempt_draw(Attempt *attempt, Canvas *canvas);

/* Without it, as the `draw` of a Backdrop. */
void attempt_draw_behind(void *attempt, Canvas *canvas);

#endif
