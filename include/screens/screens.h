/* The screens that can be reached both from the title and from a paused game. */
#ifndef GULCH_SCREENS_SCREENS_H
#define GULCH_SCREENS_SCREENS_H

#include "screens/ui.h"

void screen_help(Ui *ui, const Backdrop *backdrop);

/* Each change is written to the configuration at once. */
void screen_options(Ui *ui, const Backdrop *backdrop);

#endif
