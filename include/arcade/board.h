/* Boards: each player's fastest run on one version of a level. The runs of banned players, and
 * those that the host has hidden, are on none.
 *
 * Call those that take a database inside a transaction. */
#ifndef GULCH_ARCADE_BOARD_H
#define GULCH_ARCADE_BOARD_H

#include "arcade/account.h"
#include "base/names.h"
#include "run/run.h"

/* It is stored byte for byte in a seat. */
typedef struct {
    char level[NAME_MAX_LENGTH + 1];
    uint64_t version;
} Course;

/* What the run is played on: its level's name, and a hash of the level, the scripts that it began
 * with and the seed. */
Course course_of_run(const Run *run);
bool course_equal(const Course *a, const Course *b);

typedef struct {
    Course course;
    bool unseen; /* it takes only runs that nobody spotted */
} Board;

/* From a word that was typed, which is "unseen" or empty. */
bool board_choose_kind(Board *board, const char *word, Error *error);

typedef struct {
    int rank; /* from 1; 0 if there is no such placing */
    int ticks;
    int64_t player;
    PlayerName name;
    int64_t run; /* on a level's board */
    int levels;  /* on the overall board */
} Placing;

typedef LIST(Placing) Placings;

typedef struct {
    Course course;
    int ticks;
    bool unseen;
    char *scripts; /* the names of those that it began with, a line each */
    char *replay;
} Win;

Win win_of_run(Run *run);
void win_free(Win *win);

/* Keeps it on each of its boards where it is the player's fastest. */
void board_enter(Database *database, const Win *win, int64_t player);

/* 0 if no run has ever been on it. */
int64_t board_id(Database *database, const Board *board);

/* The level as it is now. If nobody has won that, its version is 0, on which there are no runs. */
Course board_course(Database *database, const RunOptions *options, const LevelFile *file);

/* The version of the level that was last won, for those who do not have its file. */
Course board_last_course(Database *database, const char *level);

int board_size(Database *database, const Board *board);
Placing board_at(Database *database, const Board *board, int rank);

/* For a rank that was typed. Refuses one that is not on the board. */
Placing board_at_typed(Database *database, const Board *board, const char *word);
Placing board_placing(Database *database, const Board *board, int64_t player);

enum { BOARD_TOP = 100 };

/* The first BOARD_TOP, and then the player's own if it is not among them. For the caller to free.
 */
Placings board_top(Database *database, const Board *board, int64_t player);

/* False if the run is gone. */
bool board_replay(Database *database, const Placing *placing, Text *text);

/* Takes the run off every board. */
void board_hide(Database *database, const Placing *placing);

/* Puts the player's hidden runs back, and returns how many there were. */
int board_unhide(Database *database, int64_t player);

/* Gives one player's runs to another, who keeps the faster of any two. */
void board_merge(Database *database, int64_t from, int64_t to);

#endif
