/* Starts a level afresh, where the player is and with its signals raised, whenever one of its
 * files is saved. */
#ifndef GULCH_SCREENS_RELOAD_H
#define GULCH_SCREENS_RELOAD_H

#include "screens/attempt.h"

#define RELOAD_LOOK_MS 200

/* Looks at the files if that is due, and returns when it next will be. */
Millis reload_if_saved(Attempt *attempt);

#endif
