/* A visitor's name and codes, and whether others see them play. */
#ifndef GULCH_SCREENS_ACCOUNT_MENU_H
#define GULCH_SCREENS_ACCOUNT_MENU_H

#include "screens/ui.h"

void account_menu_push(Ui *ui);

#endif
