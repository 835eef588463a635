/* What drawing, selecting and pasting do, whether a key or the mouse asks for it. */
#ifndef GULCH_SCREENS_EDITOR_TOOLS_H
#define GULCH_SCREENS_EDITOR_TOOLS_H

#include "screens/editor/state.h"

/* Anchors the tool at the cursor; or, if it is in hand already, goes back to the pen. */
void tools_take(Editor *editor, Tool tool);
void tools_put_down(Editor *editor);

/* For a glyph that is chosen by mouse, which will say where next. A selection is filled at once. */
void tools_load(Editor *editor, char glyph);

/* The cells that tools_draw would change, as that glyph. */
Block tools_shape(const Editor *editor, char glyph);

/* Draws the tool's shape, in the step of undo that is under way. */
void tools_draw(Editor *editor, char glyph);

/* These take the selection, or else the cursor's cell, and leave it hanging from the cursor. */
void tools_copy(Editor *editor);
void tools_cut(Editor *editor);

/* Hangs the last clip from the cursor. */
void tools_paste(Editor *editor);
void tools_drop(Editor *editor);

/* Of the clip that is hanging, or else of the selection. */
void tools_mirror(Editor *editor, bool across);

/* For the enemy at the cursor. Each stop that is added then gives it the whole route so far. */
void tools_begin_route(Editor *editor);
void tools_add_stop(Editor *editor);

#endif
