/* Secret codes that stand for an account. Call these inside a transaction that writes. */
#ifndef GULCH_ARCADE_CODE_H
#define GULCH_ARCADE_CODE_H

#include "arcade/database.h"

enum { CODE_MINUTES = 10, CODE_TRIES = 5 };

/* Like ABCD-EFGH-JKLM: 60 bits from the system's random source. */
typedef struct {
    char text[15];
} Code;

/* Gives the account a lasting code: `*code`, or a new one if that is empty. */
void code_to_resume(Database *database, int64_t player, Code *code);

/* A new one that works once, within CODE_MINUTES. It replaces the last. */
Code code_to_link(Database *database, int64_t player);

/* The player whose code was typed, in either case and with or without its dashes. `*lasting` is
 * that code, or empty if it has now been used up.
 *
 * A wrong code gives 0, and the transaction goes on, so that the try is counted. An address has
 * CODE_TRIES wrong ones in CODE_MINUTES, after which even a right one is refused. */
int64_t code_redeem(Database *database, const char *typed, const char *address, Code *lasting);

#endif
