/* The lines that lead into a chapter. Any key ends them. */
#ifndef GULCH_SCREENS_STORY_H
#define GULCH_SCREENS_STORY_H

#include "screens/level_set.h"

/* Whether it has a story that this player has not been told. */
bool story_is_new(const Ui *ui, const LevelSet *set, const Chapter *chapter);

/* The save remembers that it was told. */
void story_push(Ui *ui, const LevelSet *set, const Chapter *chapter);

#endif
