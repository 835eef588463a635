/* The menu over a paused game. */
#ifndef GULCH_SCREENS_PAUSE_H
#define GULCH_SCREENS_PAUSE_H

#include "screens/attempt.h"
#include "screens/menu_screen.h"

/* Sets the attempt's `after`, unless the player resumes. */
void pause_push(Attempt *attempt);

/* The game standing still. It goes on reloading. */
Backdrop pause_backdrop(Attempt *attempt);

#endif
