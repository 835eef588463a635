/* One level, attempt after attempt, until the player moves on. */
#ifndef GULCH_SCREENS_PLAY_H
#define GULCH_SCREENS_PLAY_H

#include "screens/attempt.h"

/* Takes over `run`, which is the first attempt's, or opens one if it is NULL. Unless `goes_on` is
 * NULL, it learns whether the player asked for the next level. */
void play_push(Ui *ui, ChosenLevel level, Run *run, bool *goes_on);

#endif
