/* A campaign's levels with their records, and its story so far, to choose from. */
#ifndef GULCH_SCREENS_LEVEL_LIST_H
#define GULCH_SCREENS_LEVEL_LIST_H

#include "screens/level_set.h"

void level_list_push(Ui *ui, const LevelSet *set);

#endif
