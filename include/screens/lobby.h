/* The arcade's title screen, which says who the visitor is and who else is playing. */
#ifndef GULCH_SCREENS_LOBBY_H
#define GULCH_SCREENS_LOBBY_H

#include "screens/level_set.h"

void lobby_push(Ui *ui, const LevelSet *set);

#endif
