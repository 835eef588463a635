/* The editor's lines above and below the map. Each key that they name is a button too. */
#ifndef GULCH_SCREENS_EDITOR_BARS_H
#define GULCH_SCREENS_EDITOR_BARS_H

#include "screens/editor/state.h"

/* Under a dialog, the keys that it has taken are left out. */
void bars_draw(Editor *editor, Canvas *canvas, bool is_covered);

#endif
