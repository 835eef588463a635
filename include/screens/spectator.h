/* Watches someone at the arcade as they play, from one attempt to the next. */
#ifndef GULCH_SCREENS_SPECTATOR_H
#define GULCH_SCREENS_SPECTATOR_H

#include "screens/level_set.h"

/* Call before pushing one. Fails if too many are watching already. */
bool spectator_admit(Visit *visit, Error *error);

void spectator_push(Ui *ui, const LevelSet *set, const Neighbour *player);

#endif
