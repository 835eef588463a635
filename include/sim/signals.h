/* Signals, and the gates, exits and signs that wait for them. A signal stays raised. */
#ifndef GULCH_SIM_SIGNALS_H
#define GULCH_SIM_SIGNALS_H

#include "sim/world.h"

/* False if there are too many signals. */
bool signal_raise(World *world, const char *name);
bool signal_is_raised(const World *world, const char *name);

/* Shuts each tile of a gate whose signal has come, if no body is in the way. */
void gates_close(World *world);

bool exits_are_open(const World *world);

/* `{until NAME}` or `{after NAME}` in a sign's text, which says when the part that follows is
 * shown. */
typedef struct {
    int length; /* 0 if the text does not start with one */
    bool is_after;
    char signal[64];
} SignMark;

SignMark sign_mark_at(const char *text);

#endif
