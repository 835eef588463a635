/* The screens that the editor opens over its map. */
#ifndef GULCH_SCREENS_EDITOR_PANELS_H
#define GULCH_SCREENS_EDITOR_PANELS_H

#include "screens/editor/dialog.h"
#include "screens/editor/state.h"

/* A dialog over the editor, whose answer gets the editor as its context. */
static inline Dialog editor_dialog(Editor *editor, DialogType type, DialogAnswer *answer)
{
    return (Dialog){editor->ui, editor->backdrop, type, NULL, &editor->passed_key, answer, editor};
}

/* All that can be drawn. With a `letter`, it asks what that should stand for. */
void palette_push(Editor *editor, char letter);

/* The settings of the thing at the cursor, which must have a letter of the legend. */
void thing_form_push(Editor *editor);

/* The level's own keys and its physics. */
void level_form_push(Editor *editor);

/* These lead to a cell: one that something was found at, or one that is typed. */
void findings_push(Editor *editor);
void go_to_push(Editor *editor);

/* Plays the text as it stands, from the cursor, and leaves a trail. */
void test_run_push(Editor *editor);

/* Shows the solver's win, if it has one. */
void watch_push(Editor *editor);

#endif
