/* The other people in an attempt at the arcade: the ghost of the run to beat, the players who are
 * on the level now, those who watch, and the board. Anywhere else, all of this does nothing. */
#ifndef GULCH_SCREENS_COMPANY_H
#define GULCH_SCREENS_COMPANY_H

#include "arcade/live_tape.h"
#include "arcade/visit.h"
#include "screens/best_run.h"
#include "view/figures.h"

enum { COMPANY_LIVE_GHOSTS = 3, COMPANY_LIVE_GHOSTS_ON_POOR_LINK = 1 };

typedef struct {
    Visit *visit; /* or NULL */
    BestRun *best;
    Run *run;
    Course course;
    Ghost rival;
    Placing rival_placing;
    bool is_race; /* the player chose the rival */
    LiveWriter live;
    NamedGhost ghosts[1 + COMPANY_LIVE_GHOSTS];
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
void company_report_win(Company *company);

#endif
