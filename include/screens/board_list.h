/* The arcade's boards, a page for each level and one for all, with runs to watch or race. */
#ifndef GULCH_SCREENS_BOARD_LIST_H
#define GULCH_SCREENS_BOARD_LIST_H

#include "screens/courses.h"

void board_list_push(Ui *ui, Courses *courses);

#endif
