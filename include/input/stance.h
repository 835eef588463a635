/* What keys switch on and leave on, under both sets of controls: sneaking, and a throw's arc. */
#ifndef GULCH_INPUT_STANCE_H
#define GULCH_INPUT_STANCE_H

#include "input/action.h"
#include "input/player_status.h"

/* Zeroed for running, and the plain arc. */
typedef struct {
    bool sneaks;
    Buttons arc; /* BUTTON_FAR, BUTTON_NEAR or 0 */
} Stance;

bool stance_is_changed_by(Action action);

/* Other actions than those do nothing. */
void stance_press(Stance *stance, Action action);

/* The buttons to hold in the next tick. Nobody sneaks in the air, where it would shorten a jump. */
Buttons stance_buttons(Stance stance, const PlayerStatus *player);

#endif
