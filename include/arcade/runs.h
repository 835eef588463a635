/* The runs that the boards rank. Whatever changes them here also brings the boards up to date.
 *
 * Call those that take a database inside a transaction. */
#ifndef GULCH_ARCADE_RUNS_H
#define GULCH_ARCADE_RUNS_H

#include "arcade/board.h"

typedef struct {
    Course course;
    int ticks;
    bool unseen;
    char *replay;  /* its owner's to free */
    int64_t claim; /* of a daily's first try, without which that win is not entered; or 0 */
} Win;

Win win_of_run(Run *run, const Course *course);

/* Keeps it for each of its boards where it is the player's fastest. */
void runs_add(Database *database, const Win *win, int64_t player);

/* False if the run is gone. `name` is the text's. */
bool runs_replay(Database *database, int64_t run, const char *name, Text *text);

/* The runs on other versions of the course's level that have no verdict for it, slowest first. The
 * caller's to free. */
typedef LIST(int64_t) RunIds;
RunIds runs_untried(Database *database, const Course *course);
bool runs_is_untried(Database *database, int64_t run, const Course *course);

/* Notes whether the run's buttons win on the course in their time, and if they do so unseen. */
void runs_judge(Database *database, int64_t run, const Course *course, bool wins, bool unseen);

/* Takes the run off every board. */
void runs_hide(Database *database, const Placing *placing);

/* Puts the player's hidden runs back, and returns how many there were. */
int runs_unhide(Database *database, int64_t player);

/* Gives one player's runs to another. */
void runs_merge(Database *database, int64_t from, int64_t to);

/* Makes an overall board, which sums that kind of board for each of the courses. */
void runs_sum(Database *database, const Board *overall, const Course *courses, int count);

#endif
