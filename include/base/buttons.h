/* All that the world knows of the player's hands: one set of buttons for each tick. */
#ifndef GULCH_BASE_BUTTONS_H
#define GULCH_BASE_BUTTONS_H

enum { TICKS_PER_SECOND = 60 };

typedef unsigned Buttons;

enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_DOWN = 1 << 2,
    BUTTON_JUMP = 1 << 3,
    BUTTON_CAREFUL = 1 << 4,
    BUTTON_RETRY = 1 << 5,
    BUTTON_ASSIST = 1 << 6, /* no deaths; a button, so that replays carry it */
};

/* In order of bit, ending in NULL. */
extern const char *const BUTTON_NAMES[];

/* Directions are -1 for left, 1 for right and 0 for neither or both. */
int buttons_direction(Buttons buttons);
Buttons buttons_towards(int direction);

#endif
