/* The best runs that the save has of a level, on it as it is and on earlier versions, to watch. */
#ifndef GULCH_SCREENS_RUN_LIST_H
#define GULCH_SCREENS_RUN_LIST_H

#include "run/folders.h"
#include "screens/ui.h"

void run_list_push(Ui *ui, const LevelFile *file);

#endif
