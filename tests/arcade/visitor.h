/* Visits that are made in the test's own process, to the arcade of hall.h. */
#ifndef GULCH_TESTS_ARCADE_VISITOR_H
#define GULCH_TESTS_ARCADE_VISITOR_H

#include "hall.h"

#include "arcade/profile.h"

/* For a call of hall.h that prints. */
#define says(call, status, text)                                                                   \
    (assert_that((call) == (status), "it said: %s", hall_said()),                                  \
     assert_contains(hall_said(), text))

/* With that key, or none for NULL. */
void visitor_arrive(Visit *visit, const char *key);

/* The same, and the key becomes the account's name. */
void visitor_open(Visit *visit, const char *key);

/* Begins an attempt at a level of the pack, as it is now. */
Run *visitor_start(Visit *visit, const char *level);

/* Ends it as a game does: stands still for so many seconds, runs right and saves the win. */
void visitor_finish(Visit *visit, Run *run, int seconds, int spotted);

/* All of those. */
void visitor_win(const char *key, const char *level, int seconds, int spotted);

/* The whole seconds of the player's own best run, which must have its replay; or -1. */
int visitor_best_seconds(const char *key, const char *record);

/* The first two words of each line that a visitor's command prints, with spaces between. */
void visitor_expect_board(const char *command, const char *expected);

/* "link CODE", for the caller to free. */
char *visitor_link_command(const char *key);

/* Runs one statement on the database, and gives the first number of its result. */
int64_t visitor_query(const char *sql);

#endif
