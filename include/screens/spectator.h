/* Watches someone at the arcade as they play, from one attempt to the next. */
#ifndef GULCH_SCREENS_SPECTATOR_H
#define GULCH_SCREENS_SPECTATOR_H

#include "screens/level_set.h"

void spectator_push(Ui *ui, const LevelSet *set, const Neighbour *player);

#endif
