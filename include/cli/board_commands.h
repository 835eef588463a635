/* The commands about boards that an arcade's visitors and its host have in common. */
#ifndef GULCH_CLI_BOARD_COMMANDS_H
#define GULCH_CLI_BOARD_COMMANDS_H

#include "arcade/board_set.h"

/* Each first tries the runs that may still join the board, for so many seconds at most. Call them
 * outside any transaction. */
typedef struct {
    BoardSet *boards;
    double seconds;
} BoardQuery;

/* `level` is a name, a number, NAME@N for an earlier version, daily or daily@DATE. `kind` is
 * "unseen" or empty. */
bool board_find(const BoardQuery *query, const char *level, const char *kind, Board *board,
                Error *error);

/* `top [LEVEL] [unseen]`, with empty words for those that were left out. */
bool board_print_top(const BoardQuery *query, const char *level, const char *kind, int64_t player,
                     Error *error);

/* `versions [LEVEL]` */
bool board_print_versions(BoardSet *boards, const char *level, Error *error);

#endif
