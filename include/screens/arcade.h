/* The screens that only a visitor to the arcade sees. */
#ifndef GULCH_SCREENS_ARCADE_H
#define GULCH_SCREENS_ARCADE_H

#include "arcade/board_set.h"
#include "screens/menus/level_set.h"
#include "view/label.h"

/* The arcade's title screen, which says who the visitor is and who else is playing. */
void lobby_push(Ui *ui, BoardSet *boards);

/* A visitor's name and codes, and whether others see them play. */
void account_menu_push(Ui *ui);

/* The keys and codes that open a visitor's account, each of which can be revoked. */
void credential_list_push(Ui *ui);

/* The arcade's boards, a page for each level and one for all, with runs to watch or race. */
void board_list_push(Ui *ui, BoardSet *boards);

/* A day's heist, with its board. */
void daily_page_push(Ui *ui, Day day);

typedef struct {
    char label[32], levels[24];
    TimeText time;
} BoardRow;

/* The item points into the row, and is marked if it is the visitor's own. */
MenuItem board_row_fill(BoardRow *row, const Placing *placing, const Visit *visit);

/* Shows a run from a board. The caller closes it once it is uncovered again. NULL on failure. */
Run *board_list_watch(Ui *ui, const Placing *placing, Error *error);

/* Works for a slice on a level's boards, and returns whether there is more to do. */
bool board_list_work(BoardSet *boards, int level);

/* How often a screen that says who is playing looks again. */
#define WHO_LOOK_MS 1000

/* Who is playing at the arcade now, to choose whom to watch. */
void who_list_push(Ui *ui, const LevelSet *set);

/* Call before spectator_push. Fails if too many are watching already. */
bool spectator_admit(Visit *visit, Error *error);

/* Watches someone as they play, from one attempt to the next. */
void spectator_push(Ui *ui, const LevelSet *set, const Neighbour *player);

#endif
