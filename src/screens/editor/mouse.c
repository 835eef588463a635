#include "screens/editor/mouse.h"

#include "screens/editor/commands.h"
#include "screens/editor/glyphs.h"
#include "screens/editor/overview.h"
#include "screens/editor/tools.h"
#include "view/stage.h"

enum { WHEEL_COLUMNS = 8, WHEEL_ROWS = 3 };

/* A drag may go one cell beyond the window, which then scrolls. */
static Cell cell_under(const Editor *editor, Mouse mouse)
{
    Rect window = editor_window(editor);
    return (Cell){window.left + int_min(mouse.column, window.columns),
                  int_max(window.top + int_min(mouse.row - EDITOR_TOP_ROWS, window.rows), 0)};
}

/* Most mice have one wheel. It goes along a level whose rows are all in view. */
static void scroll(Editor *editor, MouseButton wheel)
{
    Rect window = editor_window(editor);
    int direction = wheel == MOUSE_WHEEL_UP || wheel == MOUSE_WHEEL_LEFT ? -1 : 1;
    Cell *corner = &editor->scroll;
    if (wheel >= MOUSE_WHEEL_LEFT || (editor->size.row <= window.rows && !window.top))
        corner->column = int_clamp(window.left + direction * WHEEL_COLUMNS, 0, editor->size.column);
    else
        corner->row = int_clamp(window.top + direction * WHEEL_ROWS, 0, editor->size.row);
    editor_point_at(editor, cell_offset(editor->cursor, corner->column - window.left,
                                        corner->row - window.top));
}

static void paint_to(Editor *editor, Cell cell, char glyph)
{
    Block line = block_line(editor->cursor, cell, glyph);
    grid_write(&editor->file.document, &line);
    block_free(&line);
}

static void carry_thing_to(Editor *editor, Cell cell)
{
    Document *document = &editor->file.document;
    document_abandon_step(document);
    if (cell_equal(cell, editor->grip))
        return;
    char glyph = grid_get(document, editor->grip);
    grid_lift(document, editor->grip);
    grid_put(document, cell, glyph);
}

static void drag(Editor *editor, Mouse mouse)
{
    Cell cell = cell_under(editor, mouse);
    Rect ruler = editor->time_area;
    switch (editor->drag) {
    case DRAG_NONE: return;
    case DRAG_TIME:
        editor->time = int_clamp(mouse.column - ruler.left, 0, ruler.columns - 1) * SCRUBBER_TICKS /
                       (ruler.columns - 1);
        return;
    case DRAG_OVERVIEW:
        cell = overview_cell(editor, mouse.column, mouse.row);
        editor->scroll = (Cell){int_max(cell.column - editor_window(editor).columns / 2, 0),
                                int_max(cell.row - editor_window(editor).rows / 2, 0)};
        break;
    case DRAG_PAINT: paint_to(editor, cell, editor->brush); break;
    case DRAG_ERASE: paint_to(editor, cell, ' '); break;
    case DRAG_THING: carry_thing_to(editor, cell); break;
    case DRAG_CLIP: cell = cell_offset(cell, -editor->grip.column, -editor->grip.row); break;
    case DRAG_SHAPE: break;
    }
    if (cell.column != editor->cursor.column)
        editor->facing = sign_of(cell.column - editor->cursor.column);
    editor_point_at(editor, cell);
}

static bool is_selected(const Editor *editor, Cell cell)
{
    Span span = editor_span(editor);
    return editor->tool == TOOL_SELECT && !cell_equal(span.first, span.last) &&
           cell.column >= span.first.column && cell.column <= span.last.column &&
           cell.row >= span.first.row && cell.row <= span.last.row;
}

static Drag press_with_pen(Editor *editor)
{
    char there = grid_get(editor_change(editor), editor->cursor);
    editor->grip = editor->cursor;
    if (glyph_is_letter(there) || glyph_is_digit(there) || there == '@')
        return DRAG_THING;
    tools_draw(editor, editor->brush);
    bool is_drawn = grid_get(&editor->file.document, editor->cursor) == editor->brush;
    return is_drawn && editor->brush != '@' ? DRAG_PAINT : DRAG_NONE;
}

static Drag press_left(Editor *editor, Cell cell)
{
    if (is_selected(editor, cell)) {
        tools_cut(editor);
        editor->grip = cell_offset(cell, -editor->cursor.column, -editor->cursor.row);
        return DRAG_CLIP;
    }
    editor_point_at(editor, cell);
    switch (editor->tool) {
    case TOOL_PEN: return press_with_pen(editor);
    case TOOL_PASTE: editor->grip = (Cell){0, 0}; return DRAG_CLIP;
    case TOOL_ROUTE: tools_add_stop(editor); return DRAG_NONE;
    case TOOL_FILL:
        editor_change(editor);
        tools_draw(editor, editor->brush);
        return DRAG_NONE;
    default:
        editor->anchor = cell;
        editor->is_anchored = editor->is_fleeting = true;
        return DRAG_SHAPE;
    }
}

static Drag press_on_map(Editor *editor, Mouse mouse)
{
    Cell cell = cell_under(editor, mouse);
    if (mouse.button == MOUSE_LEFT)
        return press_left(editor, cell);
    editor_point_at(editor, cell);
    char there = grid_get(&editor->file.document, cell);
    if (mouse.button == MOUSE_MIDDLE) {
        if (there != '?')
            editor->brush = there;
        return DRAG_NONE;
    }
    if (editor->tool == TOOL_PASTE || editor->tool == TOOL_ROUTE || editor->is_anchored) {
        tools_put_down(editor);
        return DRAG_NONE;
    }
    grid_put(editor_change(editor), cell, ' ');
    return DRAG_ERASE;
}

static void press(Editor *editor, Mouse mouse)
{
    editor->drag = DRAG_NONE;
    LIST_EACH (const Button, button, editor->buttons) {
        if (rect_contains(button->area, mouse.column, mouse.row)) {
            commands_click(editor, button->key);
            return;
        }
    }
    Rect window = editor_window(editor), map = {0, EDITOR_TOP_ROWS, window.columns, window.rows};
    bool on_overview = rect_contains(editor->overview_area, mouse.column, mouse.row);
    if (on_overview || rect_contains(editor->time_area, mouse.column, mouse.row)) {
        editor->drag = on_overview ? DRAG_OVERVIEW : DRAG_TIME;
        drag(editor, mouse);
    } else if (rect_contains(map, mouse.column, mouse.row)) {
        editor->drag = press_on_map(editor, mouse);
    }
}

static void release(Editor *editor, Mouse mouse)
{
    drag(editor, mouse);
    Drag ended = editor->drag;
    editor->drag = DRAG_NONE;
    bool stayed = cell_equal(editor->cursor, editor->grip);
    if (ended == DRAG_CLIP) {
        tools_drop(editor);
    } else if (ended == DRAG_SHAPE && editor->tool != TOOL_SELECT) {
        editor_change(editor);
        tools_draw(editor, editor->brush);
    } else if (ended == DRAG_THING && stayed && editor_kind_at_cursor(editor)) {
        commands_click(editor, KEYCODE_ENTER);
    }
}

void editor_mouse(Editor *editor, Mouse mouse)
{
    if (mouse.button >= MOUSE_WHEEL_UP)
        scroll(editor, mouse.button);
    else if (mouse.motion == MOUSE_PRESS)
        press(editor, mouse);
    else if (mouse.motion == MOUSE_DRAG)
        drag(editor, mouse);
    else
        release(editor, mouse);
}
