/* One connection to the arcade: its seat, its account, and what is still to be saved for it.
 *
 * Trouble with the database never ends a visit. Someone whose account cannot be had plays as
 * nobody, and each later write tries again. */
#ifndef GULCH_ARCADE_VISIT_H
#define GULCH_ARCADE_VISIT_H

#include "arcade/code.h"
#include "arcade/seats.h"
#include "data/config.h"
#include "data/progress.h"

typedef struct Visit {
    Database *database;
    Seats seats;
    char *key; /* or NULL */
    Account account;
    Account before;   /* what it goes back to, if the present transaction fails */
    Code code;        /* to resume with; empty for someone with a key */
    bool is_new;      /* the account was made on this visit */
    bool save_failed; /* at the last try */
    LIST(Win) wins;   /* that are on no board yet */
} Visit;

/* Takes a seat and finds the key's account. Fails at a limit and for a banned player. `patience`
 * is the database's. Call visit_close either way. */
bool visit_open(Visit *visit, const ArcadeOptions *options, int patience, Error *error);
void visit_close(Visit *visit);

/* A transaction that writes, for an account that is made if need be, and is neither banned nor
 * gone. */
void visit_begin(Visit *visit);
bool visit_end(Visit *visit, Error *error);

/* Learns of a change to the account that was made elsewhere. */
void visit_refresh(Visit *visit);

/* Notes the visit, and gives someone without a key their code. */
bool visit_sign_in(Visit *visit, Error *error);

bool visit_rename(Visit *visit, const char *name, Error *error);

/* Makes a code to link with. Either way, `answer` is what to tell the player. */
bool visit_offer_link(Visit *visit, Error *answer);

/* Goes on as the code's player. If it `joins`, the visitor's key and all that their own account has
 * go with them. */
bool visit_use_code(Visit *visit, const char *code, bool joins, Error *error);

/* The account's save, for progress_open_vault. */
Vault visit_vault(Visit *visit);

/* Stores the options that are marked `unsaved`, by row of CONFIG_FIELDS, and clears the marks. */
bool visit_save_options(Visit *visit, const Config *config, bool *unsaved, Error *error);
void visit_load_options(Visit *visit, Config *config);

/* Puts a ranked win on its boards, with any that could not be put there before. */
bool visit_enter_win(Visit *visit, Run *run, Error *error);
bool visit_save_wins(Visit *visit, Error *error);

#endif
