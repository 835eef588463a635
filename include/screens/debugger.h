/* The keys that show the overlay, stop time and step through it. */
#ifndef GULCH_SCREENS_DEBUGGER_H
#define GULCH_SCREENS_DEBUGGER_H

#include "screens/attempt.h"

/* Whether it took the key. */
bool debugger_key(Attempt *attempt, Action action);

/* The tick of a game whose view is seeking. */
Wait debugger_keep_travelling(Attempt *attempt);

#endif
