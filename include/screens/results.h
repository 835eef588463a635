/* After a win: a moment to enjoy it, and then how it went. */
#ifndef GULCH_SCREENS_RESULTS_H
#define GULCH_SCREENS_RESULTS_H

#include "screens/attempt.h"

/* Call once the win is reported. Sets the attempt's `after`. */
void results_push(Attempt *attempt);

#endif
