/* What each key does in the editor. One table serves the keyboard, the buttons and the menu. */
#ifndef GULCH_SCREENS_EDITOR_COMMANDS_H
#define GULCH_SCREENS_EDITOR_COMMANDS_H

#include "screens/editor/state.h"

void commands_key(Editor *editor, Keystroke stroke);

/* As if by that key; but a tool or a glyph then waits for the mouse to say where. */
void commands_click(Editor *editor, Key key);

/* As the editor writes it: "^S" for Ctrl-S. */
KeyName commands_key_name(Key key);

#endif
