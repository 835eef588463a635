/* Names that people type: looking them up, and guessing what a wrong one meant. */
#ifndef GULCH_BASE_NAMES_H
#define GULCH_BASE_NAMES_H

#include <stdbool.h>
#include <stddef.h>

enum { NAME_MAX_LENGTH = 63 };

/* Equal but for ASCII letter case, whatever the locale. */
bool name_equal(const char *a, const char *b);

/* The index in a list that ends in NULL, or -1. Ignores case. */
int name_index(const char *const *names, const char *name);

/* Whether the name can only mean a file directly inside a folder. */
bool name_is_plain(const char *name);

bool name_ends_with(const char *name, const char *suffix);

/* Start one with guess_start, offer it every right name, then ask for advice. */
typedef struct {
    const char *typed;
    int distance;
    char best[NAME_MAX_LENGTH + 1]; /* empty while nothing is close */
    char offered[160];              /* all of them, as long as they fit */
    bool too_many;
    char advice[192];
} Guess;

Guess guess_start(const char *typed);
void guess_offer(Guess *guess, const char *name);
Guess guess_among(const char *typed, const char *const *names);

/* "did you mean 'x'?", or else the choices if they are few, or else `fallback`. */
const char *guess_advice(Guess *guess, const char *fallback);

#endif
