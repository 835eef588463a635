/* What the list of levels says of one level: its row, and two lines for when that is selected. */
#ifndef GULCH_SCREENS_MENUS_LEVEL_ROW_H
#define GULCH_SCREENS_MENUS_LEVEL_ROW_H

#include "screens/menus/level_set.h"
#include "view/menu.h"

/* Zeroed to start. */
typedef struct {
    Buffer label, value, gems, badges, about;
} LevelRow;

/* What keeps a level shut, if anything. */
typedef struct {
    bool by_order;
    int gems; /* that it still needs */
} LevelLock;

/* `level` is NULL until its file is read, or if it cannot be. The item points into the row. */
MenuItem level_row_fill(LevelRow *row, const CampaignLevel *entry, const Level *level,
                        const Record *record, LevelLock lock);
void level_row_free(LevelRow *row);

#endif
