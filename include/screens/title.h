/* A campaign's first screen. */
#ifndef GULCH_SCREENS_TITLE_H
#define GULCH_SCREENS_TITLE_H

#include "screens/level_set.h"

void title_push(Ui *ui, const LevelSet *set);

#endif
