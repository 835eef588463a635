/* The solver's player: which keys it may press, and what the latched controls make of them. */
#ifndef GULCH_SOLVE_HANDS_H
#define GULCH_SOLVE_HANDS_H

#include "input/latch.h"
#include "sim/world.h"

enum { HANDS_MAX_KEYS = 8 };

/* The keys that would do something at once, after ACTION_NONE. None comes so soon after itself
 * that it could be taken for a keyboard's repeat. */
int hands_choices(const World *world, const Latch *latch, Action keys[HANDS_MAX_KEYS]);

/* Presses the key, if there is one, and gives the buttons for the world's next tick. */
Buttons hands_buttons(const World *world, Latch *latch, Action key);

/* Equal for latches that will act alike. */
uint64_t hands_hash(const World *world, const Latch *latch);

#endif
