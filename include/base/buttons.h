/* All that the world knows of the player's hands: one set of buttons for each tick. */
#ifndef GULCH_BASE_BUTTONS_H
#define GULCH_BASE_BUTTONS_H

#include <limits.h>

#define TICKS_PER_SECOND 60
#define FULL_SPEED 100 /* percent, at which there are so many */

/* A row gives a button's name in tapes. A HELD button is down for
 * as long as its key is, and a TAPPED one for one tick at each press; such rows go on with the
 * columns of input/action.h. The order gives the bits, which are hashed: only append. */
#define BUTTON_LIST(HELD, TAPPED, KEYLESS)                                                         \
    HELD(LEFT, "left", "left a h", "run left", 2)                                                  \
    HELD(RIGHT, "right", "right d l", "run right", 1)                                              \
    HELD(DOWN, "down", "down s j", "stop, or drop through a ledge", 5)                             \
    HELD(JUMP, "jump", "space up w k", "jump, also off a wall", 3)                                 \
    KEYLESS(CAREFUL, "careful", )                                                                  \
    TAPPED(RETRY, "retry", "r", "return to the checkpoint", 0)                                     \
    KEYLESS(ASSIST, "assist", ) /* no deaths; a button, so that replays carry it */                \
    TAPPED(USE, "use", "e", "use what is within reach", 8)                                         \
    TAPPED(THROW, "throw", "f", "throw a pebble, to land at the v", 9)                             \
    KEYLESS(SNEAK, "sneak", ) /* keys toggle these three, and the controls hold them down */       \
    KEYLESS(NEAR, "near", )                                                                        \
    KEYLESS(FAR, "far", )

#define BUTTON_INDEX(id, ...) BUTTON_INDEX_##id,
enum { BUTTON_LIST(BUTTON_INDEX, BUTTON_INDEX, BUTTON_INDEX) BUTTON_COUNT };

typedef unsigned Buttons;
_Static_assert(BUTTON_COUNT < sizeof(int) * CHAR_BIT, "each button needs a bit of an int");

#define BUTTON_BIT(id, ...) BUTTON_##id = 1 << BUTTON_INDEX_##id,
enum { BUTTON_LIST(BUTTON_BIT, BUTTON_BIT, BUTTON_BIT) };

/* In order of bit. The names end in NULL. */
extern const char *const BUTTON_NAMES[BUTTON_COUNT + 1];

/* Directions are -1 for left, 1 for right and 0 for neither or both. */
int buttons_direction(Buttons buttons);
Buttons buttons_towards(int direction);

#endif
