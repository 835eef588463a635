/* Lends the terminal to the user's $VISUAL or $EDITOR, and takes up what they have changed. */
#ifndef GULCH_SCREENS_EDITOR_TEXT_EDITOR_H
#define GULCH_SCREENS_EDITOR_TEXT_EDITOR_H

#include "screens/editor/state.h"

/* Opens the script of the enemy at the cursor, or else the level's. Of a stock script it offers a
 * copy. */
void text_editor_open_script(Editor *editor);

/* Writes a new enemy's script where the level will find it, and opens that. */
bool text_editor_start_script(Editor *editor, const char *name);

/* Opens a copy of the level's text. What comes back is one change, which can be undone. */
void text_editor_open_level(Editor *editor);

#endif
