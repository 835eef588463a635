/* Boards: each player's fastest run that stands on one version of a level, and the overall boards
 * that sum them. The runs of banned players, and those that the host has hidden, are on none.
 *
 * A run stands on the version that it was played on, and on each other for which arcade/trial.h has
 * given that verdict. Of equal entries, the one that was finished first ranks first.
 *
 * Call those that take a database inside a transaction. */
#ifndef GULCH_ARCADE_BOARD_H
#define GULCH_ARCADE_BOARD_H

#include "arcade/account.h"
#include "arcade/course.h"

typedef struct {
    Course course; /* of no level, for an overall board */
    bool unseen;   /* it takes only runs that nobody spotted */
} Board;

typedef struct {
    int rank; /* from 1; 0 if there is no such placing */
    int levels, ticks;
    int64_t player;
    PlayerName name;
    int64_t run; /* on an overall board, the latest of them */
} Placing;

typedef LIST(Placing) Placings;

/* 0 if nothing has ever been on it. */
int64_t board_id(Database *database, const Board *board);

int board_size(Database *database, const Board *board);
Placing board_at(Database *database, const Board *board, int rank);

/* For a rank that was typed. Refuses one that is not on the board. */
Placing board_at_typed(Database *database, const Board *board, const char *word);
Placing board_placing(Database *database, const Board *board, int64_t player);

enum { BOARD_TOP = 100 };

/* The first BOARD_TOP, and then the player's own if it is not among them. The caller's to free. */
Placings board_top(Database *database, const Board *board, int64_t player);

/* A version of a level on which runs were played. */
typedef struct {
    Course course;
    int number; /* from 1, among the level's; it never changes */
    int players;
    char last_played[11]; /* YYYY-MM-DD */
} Version;

typedef LIST(Version) Versions;

/* Those of a level, or of every level for "", oldest first. The caller's to free. */
Versions board_versions(Database *database, const char *level);

#endif
