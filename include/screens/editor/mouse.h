/* What the mouse does in the editor. All of it can be done by keys too. */
#ifndef GULCH_SCREENS_EDITOR_MOUSE_H
#define GULCH_SCREENS_EDITOR_MOUSE_H

#include "screens/editor/state.h"

void editor_mouse(Editor *editor, Mouse mouse);

#endif
