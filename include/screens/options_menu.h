/* The settings that can be changed in the game. Each change is written to the configuration. */
#ifndef GULCH_SCREENS_OPTIONS_MENU_H
#define GULCH_SCREENS_OPTIONS_MENU_H

#include "screens/menu_screen.h"

void options_menu_push(Ui *ui, Backdrop backdrop);

#endif
