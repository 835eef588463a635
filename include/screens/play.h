/* The screens that show a run, played or watched. */
#ifndef GULCH_SCREENS_PLAY_H
#define GULCH_SCREENS_PLAY_H

#include "screens/play/attempt.h"
#include "screens/play/viewer.h"

/* One level, attempt after attempt, until the player moves on. It takes over `run` for the first
 * attempt, or opens one if that is NULL. One that has begun starts paused. Unless it is NULL,
 * `*goes_on` is set to whether the player asked for the next level. */
void play_push(Ui *ui, ChosenLevel level, Run *run, bool *goes_on);

/* One level after another, with each new chapter's story, and then the ending. It starts at
 * `*index`, and keeps that at the level being played. With a `run` to take over, it starts at once.
 */
void playthrough_push(Ui *ui, const LevelSet *set, int *index, Run *run);

#endif
