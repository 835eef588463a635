/* Who is playing at the arcade now, to choose whom to watch. */
#ifndef GULCH_SCREENS_WHO_LIST_H
#define GULCH_SCREENS_WHO_LIST_H

#include "screens/level_set.h"

/* How often a screen that says who is playing looks again. */
#define WHO_LOOK_MS 1000

void who_list_push(Ui *ui, const LevelSet *set);

#endif
