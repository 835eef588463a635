/* `gulch keys`: shows what the terminal sends, which controls it gets, and how to get more. */
#ifndef GULCH_SCREENS_KEYS_H
#define GULCH_SCREENS_KEYS_H

#include "screens/ui.h"

/* When it ends, it adds what it has learnt of the terminal to `findings`. */
void keys_push(Ui *ui, Buffer *findings);

#endif
