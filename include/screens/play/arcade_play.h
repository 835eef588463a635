/* The other people in an attempt at the arcade: the ghost of the run to beat, the players who are
 * on the level now, those who watch, and the board. Anywhere else, all of this does nothing. */
#ifndef GULCH_SCREENS_PLAY_ARCADE_PLAY_H
#define GULCH_SCREENS_PLAY_ARCADE_PLAY_H

#include "arcade/live_tape.h"
#include "arcade/trial.h"
#include "arcade/visit.h"
#include "screens/play/best_run.h"
#include "view/figures.h"

enum { ARCADE_PLAY_LIVE_GHOSTS = 3, ARCADE_PLAY_LIVE_GHOSTS_ON_POOR_LINK = 1 };

/* With more pauses than this, a run could be slow motion, and so is on no board. */
enum { ARCADE_PLAY_MOST_PAUSES = 5 };

typedef struct {
    Visit *visit; /* or NULL */
    BestRun *best;
    Run *run;
    Ghost rival;
    Placing rival_placing;
    bool is_race;     /* the player chose the rival */
    bool is_alone;    /* no other's run may be seen yet */
    bool is_practice; /* no board will take this run */
    LiveWriter live;
    bool was_seen; /* at the last sharing */
    NamedGhost ghosts[1 + ARCADE_PLAY_LIVE_GHOSTS];
    int pauses;       /* that the player made */
    Trial trial;      /* after the win, of the runs that its rank depends on */
    char verdict[96]; /* on the win, for the results; or empty */
} ArcadePlay;

/* The rival is the run one rank above the player's, unless one is given. It takes the place of the
 * player's own ghost. */
void arcade_play_open(ArcadePlay *play, BestRun *best, Run *run, const Placing *rival);
void arcade_play_close(ArcadePlay *play);

/* Call with every step. */
void arcade_play_step(ArcadePlay *play);

/* Call once a frame, to let the others see the steps since the last. */
void arcade_play_share(ArcadePlay *play);

/* Brings the ghosts up to date. */
NamedGhosts arcade_play_look(ArcadePlay *play);

/* Call after best_run_report_win. A made level's win is for its stakes to enter. */
void arcade_play_report_win(ArcadePlay *play, const LevelFile *file);

/* Adds the player's ranks on the course's boards to the verdict. False if there is none. */
bool arcade_play_tell_ranks(ArcadePlay *play, const Course *course);

/* Does a slice of finding the reported win's rank. Returns whether there is more. */
bool arcade_play_settle_rank(ArcadePlay *play);

/* Whether pausing has kept the run off the boards. */
bool arcade_play_is_over_paused(const ArcadePlay *play);

#endif
