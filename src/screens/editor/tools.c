#include "screens/editor/tools.h"

#include "edit/waypoints.h"
#include "screens/editor/glyphs.h"

void tools_put_down(Editor *editor)
{
    editor->tool = TOOL_PEN;
    editor->is_anchored = editor->is_fleeting = false;
}

void tools_take(Editor *editor, Tool tool)
{
    if (editor->tool == tool) {
        tools_put_down(editor);
        return;
    }
    if (!editor->is_anchored)
        editor->anchor = editor->cursor;
    editor->tool = tool;
    editor->is_anchored = tool != TOOL_FILL;
    editor->is_fleeting = false;
}

static Block flood_from_cursor(const Editor *editor, char glyph)
{
    Cell last = {int_max(editor->size.column - 1, editor->cursor.column),
                 int_max(editor->size.row - 1, editor->cursor.row)};
    Block map = grid_read(&editor->file.document, (Span){{0, 0}, last});
    Block flood = block_flood(&map, editor->cursor, glyph);
    block_free(&map);
    return flood;
}

Block tools_shape(const Editor *editor, char glyph)
{
    if (editor->tool == TOOL_FILL)
        return flood_from_cursor(editor, glyph);
    if (editor->tool == TOOL_LINE && editor->is_anchored)
        return block_line(editor->anchor, editor->cursor, glyph);
    return (editor->tool == TOOL_FRAME ? block_frame : block_box)(editor_span(editor), glyph);
}

void tools_draw(Editor *editor, char glyph)
{
    Document *document = &editor->file.document;
    if (glyph == '@') {
        thing_put_start(document, editor->cursor);
    } else if (glyph_is_letter(glyph) && !editor_defines(editor, glyph)) {
        editor_say(editor, "The legend has no %c. Tab chooses what to draw.", glyph);
    } else {
        Block shape = tools_shape(editor, glyph);
        grid_write(document, &shape);
        block_free(&shape);
    }
    editor->is_anchored = false;
}

void tools_load(Editor *editor, char glyph)
{
    editor->brush = glyph;
    bool draws_now = editor->is_anchored;
    if (draws_now)
        tools_draw(editor, glyph);
    if (draws_now || editor->tool == TOOL_SELECT || editor->tool == TOOL_PASTE ||
        editor->tool == TOOL_ROUTE)
        tools_put_down(editor);
}

void tools_paste(Editor *editor)
{
    if (!editor->clip.block.glyphs) {
        editor_say(editor, "Nothing has been copied. [ selects, and then ^D copies.");
        return;
    }
    editor_change(editor);
    tools_put_down(editor);
    editor->tool = TOOL_PASTE;
}

void tools_copy(Editor *editor)
{
    Span span = editor_span(editor);
    clip_copy(&editor->clip, &editor->file.document, span);
    editor_point_at(editor, span.first);
    tools_paste(editor);
}

/* The drop joins this step of undo, so a move is undone whole. */
void tools_cut(Editor *editor)
{
    Block air = block_box(editor_span(editor), ' ');
    tools_copy(editor);
    grid_write(&editor->file.document, &air);
    block_free(&air);
}

void tools_drop(Editor *editor)
{
    Error error;
    editor->clip.block.corner = editor->cursor;
    if (!clip_paste(&editor->clip, &editor->file.document, &error))
        editor_refuse(editor, &error);
    tools_put_down(editor);
}

void tools_mirror(Editor *editor, bool across)
{
    if (editor->tool == TOOL_PASTE) {
        clip_mirror(&editor->clip, &editor->catalog, across);
        return;
    }
    Document *document = editor_change(editor);
    Clip clip = {0};
    Error error;
    clip_copy(&clip, document, editor_span(editor));
    clip_mirror(&clip, &editor->catalog, across);
    if (!clip_paste(&clip, document, &error))
        editor_refuse(editor, &error);
    clip_free(&clip);
}

void tools_begin_route(Editor *editor)
{
    const CatalogEntry *kind = editor_kind_at_cursor(editor);
    if (editor->tool == TOOL_ROUTE) {
        tools_put_down(editor);
    } else if (kind && kind->group != GROUP_BUILT_IN) {
        tools_put_down(editor);
        editor->tool = TOOL_ROUTE;
        editor->anchor = editor->cursor;
        editor->stops.count = 0;
    } else {
        editor_say(editor, "Put the cursor on an enemy's letter to draw its route.");
    }
}

void tools_add_stop(Editor *editor)
{
    Error error;
    LIST_PUSH(editor->stops, editor->cursor);
    if (!waypoints_set_route(editor_change(editor), editor->anchor, &editor->stops, &error)) {
        editor->stops.count--;
        editor_refuse(editor, &error);
    }
}
