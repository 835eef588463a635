/* What follows a campaign's last level. */
#ifndef GULCH_SCREENS_ENDING_H
#define GULCH_SCREENS_ENDING_H

#include "screens/level_set.h"

void ending_push(Ui *ui, const LevelSet *set);

#endif
