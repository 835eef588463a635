#include "screens/menus/level_set.h"

#include <limits.h>

ChosenLevel level_set_choose(const LevelSet *set, int index)
{
    return (ChosenLevel){level_set_file(set, index), set, index,
                         set->campaign.levels.items[index].number,
                         campaign_next(&set->campaign, index) >= 0};
}

Record level_set_record(const LevelSet *set, const Ui *ui, int index)
{
    LevelFile file = level_set_file(set, index);
    return best_run_record(ui, &file);
}

int level_set_gems(const LevelSet *set, const Ui *ui, const Chapter *chapter)
{
    int gems = 0;
    for (int index = chapter->first; index < chapter->first + chapter->count; index++)
        if (set->campaign.levels.items[index].number)
            gems += int_min(level_set_record(set, ui, index).gems, INT_MAX - gems);
    return gems;
}

void level_set_carry_over(const LevelSet *set, const Ui *ui, int index)
{
    LevelFile file = level_set_file(set, index);
    ranking_carry_over(ui->progress, &file);
}

int level_set_first_not_won(const LevelSet *set, const Ui *ui)
{
    for (int index = 0; index >= 0; index = campaign_next(&set->campaign, index))
        if (!level_set_record(set, ui, index).won)
            return index;
    return 0;
}
