/* How medals are written. One that is held differs in its letters, so that no colour is needed. */
#ifndef GULCH_SCREENS_MENUS_MEDAL_WORDS_H
#define GULCH_SCREENS_MENUS_MEDAL_WORDS_H

#include "run/medals.h"

/* "(U)" if it is among those held, and otherwise "( )". */
const char *medal_badge(Medal medal, Medals held);
const char *medal_name(Medal medal);

/* Adds the badges of a level side by side, each always in the same place. The star covers them. */
void medal_words_row(Medals offered, Medals held, Buffer *out);

/* Adds a line that fits the smallest screen, or nothing if none is offered. */
void medal_words_left(Medals offered, Medals held, Buffer *out);

#endif
