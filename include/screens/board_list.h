/* The arcade's boards, a page for each level and one for all, with runs to watch or race. */
#ifndef GULCH_SCREENS_BOARD_LIST_H
#define GULCH_SCREENS_BOARD_LIST_H

#include "arcade/board_set.h"
#include "screens/ui.h"

void board_list_push(Ui *ui, BoardSet *boards);

/* Works for a slice on a level's boards, and returns whether there is more to do. */
bool board_list_work(BoardSet *boards, int level);

#endif
