/* A campaign as the screens know it: its levels, and how far the player has come in them. */
#ifndef GULCH_SCREENS_LEVEL_SET_H
#define GULCH_SCREENS_LEVEL_SET_H

#include "data/campaign.h"
#include "screens/attempt.h"

typedef struct {
    Campaign campaign;
    bool installed;
} LevelSet;

ChosenLevel level_set_choose(const LevelSet *set, int index);
Record level_set_record(const LevelSet *set, const Ui *ui, int index);

/* See ranking_carry_over. */
void level_set_carry_over(const LevelSet *set, const Ui *ui, int index);

/* The first of all, once all are won. */
int level_set_first_not_won(const LevelSet *set, const Ui *ui);

#endif
