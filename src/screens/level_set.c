#include "screens/level_set.h"

ChosenLevel level_set_choose(const LevelSet *set, int index)
{
    LevelFile file = {set->campaign.levels.items[index].path, set->installed, set->campaign.id};
    return (ChosenLevel){file, index + 1, index + 1 < set->campaign.levels.count};
}

Record level_set_record(const LevelSet *set, const Ui *ui, int index)
{
    ChosenLevel level = level_set_choose(set, index);
    return best_run_record(ui, &level.file);
}

void level_set_carry_over(const LevelSet *set, const Ui *ui, int index)
{
    ChosenLevel level = level_set_choose(set, index);
    ranking_carry_over(ui->progress, &level.file);
}

int level_set_first_not_won(const LevelSet *set, const Ui *ui)
{
    for (int index = 0; index < set->campaign.levels.count; index++)
        if (!level_set_record(set, ui, index).won)
            return index;
    return 0;
}
