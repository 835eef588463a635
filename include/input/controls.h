/* Keystrokes in, buttons out, by whichever set of controls the terminal allows. */
#ifndef GULCH_INPUT_CONTROLS_H
#define GULCH_INPUT_CONTROLS_H

#include "input/held.h"
#include "input/latch.h"

typedef enum { SCHEME_AUTO, SCHEME_HELD, SCHEME_LATCHED } Scheme;

/* In that order, ending in NULL. */
extern const char *const SCHEME_NAMES[];

/* Zeroed to start, but for `scheme`, which may change at any time. It is worth keeping from level
 * to level, because it learns about the terminal. */
typedef struct {
    Scheme scheme;
    bool saw_release, lacks_protocol;
    Key last_key;
    int use_ticks; /* left in which a use that found nobody may be made again */
    Held held;
    Latch latch;
} Controls;

/* Takes every keystroke made during play, releases and unbound keys too. */
void controls_key(Controls *controls, Keystroke stroke, Action action, Millis now);

/* Takes the terminal's word on whether it reports releases from now on. */
void controls_learn(Controls *controls, bool has_protocol);

/* Lets go of every key. The stance stays, as it does through a death. */
void controls_stop(Controls *controls);

/* The same for a pause or a loss of focus, but a latched jump or a halt at a drop is kept. */
void controls_pause(Controls *controls, const PlayerStatus *player);

/* Lets go of every key and of the stance, for a new attempt at a level. */
void controls_begin(Controls *controls);

/* Call next, for a run that was left with those buttons down. It is then as after a pause. */
void controls_take_up(Controls *controls, Buttons buttons);

/* The buttons for the next tick. */
Buttons controls_tick(Controls *controls, const PlayerStatus *player, Millis now);

bool controls_are_held(const Controls *controls);
Stance controls_stance(const Controls *controls);

/* The direction that runs on until the player stops it, or 0. */
int controls_latched_direction(const Controls *controls);

#endif
