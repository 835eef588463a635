/* One level after another, for as long as the player goes on to the next, and then the ending.
 * It is never seen: it only decides which screen comes next. */
#ifndef GULCH_SCREENS_PLAYTHROUGH_H
#define GULCH_SCREENS_PLAYTHROUGH_H

#include "screens/level_set.h"

/* Starts at `*index`, and keeps it at the level being played. `run` is as for play_push. */
void playthrough_push(Ui *ui, const LevelSet *set, int *index, Run *run);

#endif
