/* Held controls, for terminals that report releases: a button is down while its key is. */
#ifndef GULCH_INPUT_HELD_H
#define GULCH_INPUT_HELD_H

#include "base/buttons.h"
#include "input/action.h"
#include "input/column_step.h"
#include "input/key.h"
#include "input/stance.h"

enum { HELD_MOST_KEYS = 16 };

/* Zeroed to start. */
typedef struct {
    struct {
        Key physical;
        Action action;
    } down[HELD_MOST_KEYS]; /* oldest first */
    int count;
    Buttons tapped;   /* pressed since the last tick, so that the briefest tap counts */
    Buttons previous; /* of the last tick */
    ColumnStep step;
    Stance stance;
} Held;

void held_key(Held *held, Keystroke stroke, Action action);

/* The buttons for the next tick. */
Buttons held_tick(Held *held, const PlayerStatus *player);

/* Lets go of every key. The stance stays. */
void held_stop(Held *held);

#endif
