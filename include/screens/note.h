/* Shows what ui_tell has kept, one message after another. */
#ifndef GULCH_SCREENS_NOTE_H
#define GULCH_SCREENS_NOTE_H

#include "screens/ui.h"

/* Pushes nothing, and is false, if every message has been shown. */
bool note_push(Ui *ui);

#endif
