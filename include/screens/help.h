/* The keys, as they are bound now. */
#ifndef GULCH_SCREENS_HELP_H
#define GULCH_SCREENS_HELP_H

#include "screens/menu_screen.h"

void help_push(Ui *ui, Backdrop backdrop);

#endif
