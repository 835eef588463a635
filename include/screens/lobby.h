/* The arcade's title screen, which says who the visitor is and who else is playing. */
#ifndef GULCH_SCREENS_LOBBY_H
#define GULCH_SCREENS_LOBBY_H

#include "arcade/board_set.h"
#include "screens/ui.h"

void lobby_push(Ui *ui, BoardSet *boards);

#endif
