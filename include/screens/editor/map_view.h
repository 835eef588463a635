/* The map in the editor's window: its own glyphs, over all that is known of it. */
#ifndef GULCH_SCREENS_EDITOR_MAP_VIEW_H
#define GULCH_SCREENS_EDITOR_MAP_VIEW_H

#include "screens/editor/state.h"

void map_view_draw(const Editor *editor, Canvas *canvas);

#endif
