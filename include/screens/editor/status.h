/* What the editor says in words. Each function adds to `out`, and returns the pen for it. */
#ifndef GULCH_SCREENS_EDITOR_STATUS_H
#define GULCH_SCREENS_EDITOR_STATUS_H

#include "screens/editor/state.h"

Pen status_of_proof(const Proof *proof, Buffer *out);

/* The last message; or else how to go on with the tool; or else what is at the cursor, and then it
 * sets `is_of_cell`. */
Pen status_of_editor(const Editor *editor, Buffer *out, bool *is_of_cell);

#endif
