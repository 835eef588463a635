/* One connection to the arcade: its seat, its account, and what is still to be saved for it.
 *
 * A visit has one key or one code, and plays as whichever account has that at the moment. So it
 * follows its account into another, and ends if its key or code is revoked.
 *
 * Trouble with the database never ends a visit. Someone whose account cannot be had plays as
 * nobody, and each later write tries again. */
#ifndef GULCH_ARCADE_VISIT_H
#define GULCH_ARCADE_VISIT_H

#include "arcade/code.h"
#include "arcade/runs.h"
#include "arcade/seats.h"
#include "base/day.h"
#include "data/config.h"
#include "data/progress.h"

typedef struct Visit {
    Database *database;
    Seats seats;
    char *key; /* or NULL */
    Code code; /* of a visit without a key, once it has an account */
    Account account;
    Account before;      /* what it goes back to, if the present transaction fails */
    int replacements;    /* of the database, when the account was found */
    const char *refusal; /* why the visit cannot go on, or NULL */
    Course course;       /* that is being played, or zeroed */
    bool is_new;         /* the account was made on this visit */
    bool save_failed;    /* at the last try */
    LIST(Win) wins;      /* that are on no board yet */
} Visit;

/* Takes a seat and finds the key's account. Fails at a limit. Call visit_close either way. */
bool visit_open(Visit *visit, const ArcadeOptions *options, SeatKind kind, Error *error);
void visit_close(Visit *visit);

/* A transaction that writes, for an account that is made if need be, and is neither banned nor
 * gone. */
void visit_begin(Visit *visit);
bool visit_end(Visit *visit, Error *error);

/* visit_end, for a change that other visits of the account must hear of. */
bool visit_end_and_notify(Visit *visit, Error *error);

/* Learns of a change to the account that was made elsewhere. */
void visit_refresh(Visit *visit);

/* Tells the others what is being played, unless the player would rather not be seen. */
void visit_set_course(Visit *visit, Course course);

/* Makes the account if need be, and deletes those that were abandoned without a win. */
bool visit_sign_in(Visit *visit, Error *error);

/* Goes on as the code's account, and makes no more use of its key. */
bool visit_resume(Visit *visit, const char *code, Error *error);

/* Joins the account that it plays as, with its keys and codes, to the code's. */
bool visit_link(Visit *visit, const char *code, Error *error);

/* Finds the account of a code, and leaves the visit as it is. */
bool visit_redeem(Visit *visit, const char *code, Account *account, Error *error);

/* The account's save, for progress_open_store. */
SaveStore visit_store(Visit *visit);

/* Stores the options that are marked `unsaved`, by row of CONFIG_FIELDS, and clears the marks. */
bool visit_save_options(Visit *visit, const Config *config, bool *unsaved, Error *error);
void visit_load_options(Visit *visit, Config *config);

/* Puts a ranked win on its boards, with any that could not be put there before. */
bool visit_enter_win(Visit *visit, Run *run, Error *error);
bool visit_enter_daily_win(Visit *visit, Run *run, Day day, int64_t claim, Error *error);
bool visit_save_wins(Visit *visit, Error *error);

/* Whether the visitor may see others' runs on the course. A daily's are for those who have had
 * their first try. */
bool visit_may_see(Visit *visit, const Course *course, Error *error);

#endif
