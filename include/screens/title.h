/* A campaign's first screen. The installed campaign's lists the packs too, and any other's says
 * which pack it is. */
#ifndef GULCH_SCREENS_TITLE_H
#define GULCH_SCREENS_TITLE_H

#include "screens/level_set.h"

/* `folder` is where a pack is, and NULL for the installed campaign. */
void title_push(Ui *ui, const LevelSet *set, const char *folder);

#endif
