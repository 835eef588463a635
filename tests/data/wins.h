/* Wins for the tests of progress, each with a replay that is known by its time and version. */
#ifndef GULCH_TESTS_WINS_H
#define GULCH_TESTS_WINS_H

#include "data/progress.h"

#define FOLDER "data/gulch"
#define SAVE FOLDER "/progress"

/* The last that was reported since wins_open. */
extern Error last_message;

Progress *wins_open(const char *folder);

/* A level's whole text is the name of its `edition`. The replay is the caller's. */
Best wins_best(const char *edition, int ticks);
char *wins_replay(const char *edition, int ticks);
void wins_add(Progress *progress, const char *key, const char *edition, int ticks);

/* Whether the record lists that time, and its replay can be read. */
bool wins_has(const Progress *progress, const char *key, const char *edition, int ticks);

#endif
