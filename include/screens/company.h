/* The other people in an attempt at the arcade: the ghost of the run to beat, the players who are
 * on the level now, those who watch, and the board. Anywhere else, all of this does nothing. */
#ifndef GULCH_SCREENS_COMPANY_H
#define GULCH_SCREENS_COMPANY_H

#include "arcade/live_tape.h"
#include "arcade/trial.h"
#include "arcade/visit.h"
#include "screens/best_run.h"
#include "view/figures.h"

enum { COMPANY_LIVE_GHOSTS = 3, COMPANY_LIVE_GHOSTS_ON_POOR_LINK = 1 };

/* With more pauses than this, a run could be slow motion, and so is on no board. */
enum { COMPANY_MOST_PAUSES = 5 };

typedef struct {
    Visit *visit; /* or NULL */
    BestRun *best;
    Run *run;
    Ghost rival;
    Placing rival_placing;
    bool is_race; /* the player chose the rival */
    LiveWriter live;
    bool was_seen; /* at the last sharing */
    NamedGhost ghosts[1 + COMPANY_LIVE_GHOSTS];
    int pauses;       /* that the player made */
    Trial trial;      /* after the win, of the runs that its rank depends on */
    char verdict[96]; /* on the win, for the results; or empty */
} Company;

/* The rival is the run one rank above the player's, unless one is given. It takes the place of the
 * player's own ghost. The company must not move until it is closed. */
void company_open(Company *company, BestRun *best, Run *run, const Placing *rival);
void company_close(Company *company);

/* Call with every step. */
void company_step(Company *company);

/* Call once a frame, to let the others see the steps since the last. */
void company_share(Company *company);

/* Brings the ghosts up to date. */
NamedGhosts company_look(Company *company);

/* Call after best_run_report_win. */
void company_report_win(Company *company, const LevelFile *file);

/* Then this does a slice of finding the win's rank. Returns whether there is more. */
bool company_settle_rank(Company *company);

/* Whether pausing has kept the run off the boards. */
bool company_is_over_paused(const Company *company);

#endif
