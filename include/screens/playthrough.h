/* One level after another, for as long as the player goes on to the next, and then the ending.
 * On the way into a chapter comes its story, if that is new. This is never seen: it only decides
 * which screen comes next. */
#ifndef GULCH_SCREENS_PLAYTHROUGH_H
#define GULCH_SCREENS_PLAYTHROUGH_H

#include "screens/level_set.h"

/* Starts at `*index`, and keeps it at the level being played. `run` is as for play_push,
 * and with one no story comes first. */
void playthrough_push(Ui *ui, const LevelSet *set, int *index, Run *run);

#endif
