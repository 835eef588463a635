/* A campaign as the screens know it: its levels, and how far the player has come in them. */
#ifndef GULCH_SCREENS_MENUS_LEVEL_SET_H
#define GULCH_SCREENS_MENUS_LEVEL_SET_H

#include "screens/play/attempt.h"

ChosenLevel level_set_choose(const LevelSet *set, int index);
Record level_set_record(const LevelSet *set, const Ui *ui, int index);

/* The gems that count towards a chapter's bonus level: the most from each of its others. */
int level_set_gems(const LevelSet *set, const Ui *ui, const Chapter *chapter);

/* See ranking_carry_over. */
void level_set_carry_over(const LevelSet *set, const Ui *ui, int index);

/* Of the numbered levels; the first of all, once all are won. */
int level_set_first_not_won(const LevelSet *set, const Ui *ui);

#endif
