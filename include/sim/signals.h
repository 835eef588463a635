/* Signals, and the gates and exits that wait for them. A signal stays raised. */
#ifndef GULCH_SIM_SIGNALS_H
#define GULCH_SIM_SIGNALS_H

#include "sim/world.h"

/* False if there are too many signals. */
bool signal_raise(World *world, const char *name);
bool signal_is_raised(const World *world, const char *name);

/* Shuts each tile of a gate whose signal has come, if no body is in the way. */
void gates_close(World *world);

bool exits_are_open(const World *world);

#endif
