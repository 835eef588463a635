/* One attempt at a level: what the play, pause and results screens share. */
#ifndef GULCH_SCREENS_PLAY_ATTEMPT_H
#define GULCH_SCREENS_PLAY_ATTEMPT_H

#include "run/packs.h"
#include "screens/menu_screen.h"
#include "screens/play/arcade_play.h"
#include "screens/play/run_view.h"

typedef struct Attempt Attempt;

/* For a caller that has something riding on each attempt. Any function may be NULL. */
typedef struct {
    void *context;
    void (*begin)(void *context, Attempt *attempt);
    Buttons (*steer)(void *context, Attempt *attempt, Buttons buttons); /* before every step */
    void (*win)(void *context, Attempt *attempt);                       /* once it is reported */
    void (*end)(void *context, Attempt *attempt);                       /* however it ends */
    const char *next; /* what the results call AFTER_NEXT, or NULL if they do not offer it */
    bool only_once;   /* the level can be neither restarted nor played again */
} Stakes;

/* A level, and where it stands in its campaign. */
typedef struct {
    LevelFile file;
    const LevelSet *set;       /* or NULL, for a level on its own */
    int index;                 /* in the set */
    int number;                /* or 0, for that and for a bonus level */
    bool has_next;             /* level */
    const Placing *challenged; /* the run from a board that the player chose to race, or NULL */
    Stakes stakes;
} ChosenLevel;

/* What the player wants after it. */
typedef enum { AFTER_UNDECIDED, AFTER_AGAIN, AFTER_NEXT, AFTER_LEAVE } AfterAttempt;

struct Attempt {
    RunView view;
    ChosenLevel level;
    BestRun best;
    ArcadePlay arcade;
    AfterAttempt after;
    bool has_hint;
    bool frozen; /* by the debugger */
    struct {
        Millis next_look; /* CLOCK_NEVER if they are not watched */
        Stamp stamp;
        bool broken;
    } files;

    /* The stakes may set these. */
    bool is_strict;      /* it gets no help: neither the debugger nor a hint */
    char badge[32];      /* for the top line */
    const char *warning; /* for the pause menu */
    char summary[160];   /* for the results */
};

/* Takes over the run, which is of the level's file. */
void attempt_open(Attempt *attempt, Ui *ui, ChosenLevel level, Run *run);
void attempt_close(Attempt *attempt);

void attempt_step(Attempt *attempt, Buttons buttons);
void attempt_pause_controls(Attempt *attempt);

/* Draws the game, with the line that names the keys. */
void attempt_draw(Attempt *attempt, Canvas *canvas);

/* Draws the game without that line of keys. It fits the `draw` of a Backdrop. */
void attempt_draw_behind(void *attempt, Canvas *canvas);

/* Takes the keys that show the overlay, stop time and step. Returns whether this was one. */
bool debugger_key(Attempt *attempt, Action action);

/* The tick of a game whose view is seeking. */
Wait debugger_keep_travelling(Attempt *attempt);

#define RELOAD_LOOK_MS 200

/* If one of the level's files has been saved, starts it afresh with the player and the signals as
 * they are. Returns when to call it next. */
Millis reload_if_saved(Attempt *attempt);

/* The menu over a paused game. Sets the attempt's `after`, unless the player resumes. */
void pause_push(Attempt *attempt);

/* The same, with the hint selected if there is one, so that no slip of a finger costs a record. */
void pause_push_at_hint(Attempt *attempt);

/* Finds the hint and shows it, which makes the attempt an assisted one. */
void hint_push(Attempt *attempt);

/* A backdrop of the game standing still, which still reloads its files. */
Backdrop pause_backdrop(Attempt *attempt);

/* The celebration and the results of a win that has been reported. Sets the attempt's `after`. */
void results_push(Attempt *attempt);

#endif
