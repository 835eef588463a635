/* The solver's player: which keys it may press, and what the latched controls make of them. */
#ifndef GULCH_SOLVE_KEY_CHOICES_H
#define GULCH_SOLVE_KEY_CHOICES_H

#include "input/latch.h"
#include "sim/world.h"

enum { KEY_CHOICES_MAX = ACTION_COUNT };

/* The keys that would do something at once, after ACTION_NONE. None comes so soon after itself
 * that it could be taken for a keyboard's repeat. */
int key_choices(const World *world, const Latch *latch, Action keys[KEY_CHOICES_MAX]);

/* What a throw or a use would act on: equal for presses that would do about the same. It is 0 if
 * nobody would notice the press, and for any other key. */
uint64_t key_choice_aim(const World *world, Action key);

/* Presses the key, if there is one, and gives the buttons for the world's next tick. */
Buttons key_choice_buttons(const World *world, Latch *latch, Action key);

/* Equal for latches that will act alike. */
uint64_t key_choice_hash(const World *world, const Latch *latch);

#endif
