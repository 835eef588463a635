/* A small map of the whole level, in a corner of the editor. */
#ifndef GULCH_SCREENS_EDITOR_OVERVIEW_H
#define GULCH_SCREENS_EDITOR_OVERVIEW_H

#include "screens/editor/state.h"

/* `level` is what the document reads as, or NULL. */
Block overview_of(const Document *document, const Level *level);

/* In whichever top corner is away from the cursor. It sets `overview_area`. */
void overview_draw(Editor *editor, Canvas *canvas);

/* The cell of the map that is shown at, or nearest to, that place on the screen. */
Cell overview_cell(const Editor *editor, int column, int row);

#endif
