/* The boards of the campaign that an arcade hosts, on its levels as they are now.
 *
 * Call these outside any transaction. */
#ifndef GULCH_ARCADE_BOARD_SET_H
#define GULCH_ARCADE_BOARD_SET_H

#include "arcade/trial.h"
#include "run/packs.h"

enum { BOARDS_OVERALL = -1 }; /* in place of a level's index */

typedef struct {
    Database *database;
    const RunOptions *options;
    const LevelSet *set;
    struct BoardState {
        Course course;
        bool settled; /* there is no more work to do on it */
        int untried;  /* runs of other versions */
    } * levels;
    uint64_t scripts; /* see course_of_file */
    Trial trial;
    int trying; /* the trial's level, or -1 */
} BoardSet;

void board_set_open(BoardSet *boards, Database *database, const RunOptions *options,
                    const LevelSet *set);
void board_set_close(BoardSet *boards);

/* For when a level may have changed, or an earlier version been won. */
void board_set_invalidate(BoardSet *boards);

/* Does a little to bring a level's boards up to date. False if there was nothing to do. */
bool board_set_work(BoardSet *boards, int level);

/* How many runs may yet join them. */
int board_set_untried(const BoardSet *boards, int level);

/* An overall board is made when it is first asked for, which can fail. */
bool board_set_get(BoardSet *boards, int level, bool unseen, Board *board, Error *error);

/* Those of a level's name, or of all for "", but for the ones being played now. The caller's. */
Versions board_set_earlier(BoardSet *boards, const char *name);

/* Notes which pack is hosted, or NULL for the installed campaign, so that the host's commands can
 * find the same boards. */
void board_set_note_hosted(Database *database, const char *pack, uint64_t seed);

/* The pack is the caller's to free. */
char *board_set_hosted(Database *database, uint64_t *seed);

#endif
