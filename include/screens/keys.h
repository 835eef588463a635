/* `gulch keys`: shows what the terminal sends, which controls it gets, and how to get more. */
#ifndef GULCH_SCREENS_KEYS_H
#define GULCH_SCREENS_KEYS_H

#include "input/keymap.h"

/* Returns the exit status. */
int keys_run(const Keymap *keymap, bool color);

#endif
