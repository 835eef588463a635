#include "screens/editor/bars.h"

#include "screens/editor/commands.h"
#include "screens/editor/glyphs.h"
#include "screens/editor/status.h"
#include "view/label.h"

#include <stdio.h>

enum { MOST_MESSAGE_ROWS = 3, GAP = 2 };

/* A list of these ends with a NULL word. Those that come last are the first to be left out. */
typedef struct {
    const char *word;
    Key key;
    Tool tool; /* it shines while that is in hand, unless that is the pen */
} Hint;

/* clang-format off */
static const Hint TOOL_HINTS[] = {
    {"things", KEYCODE_TAB}, {"select", '[', TOOL_SELECT}, {"line", '/', TOOL_LINE},
    {"box", ']', TOOL_BOX}, {"frame", '+', TOOL_FRAME}, {"fill", CTRL_KEY('f'), TOOL_FILL}, {0}};
static const Hint USUAL_HINTS[] = {
    {"menu", '?'}, {"save", CTRL_KEY('s')}, {"leave", CTRL_KEY('q')}, {"undo", CTRL_KEY('z')},
    {"play", CTRL_KEY('p')}, {"level", CTRL_KEY('t')}, {"arcs", '\''}, {"time", '.'}, {"map", ';'},
    {"redo", CTRL_KEY('y')}, {"go to", CTRL_KEY('g')}, {0}};
static const Hint SELECTION_HINTS[] = {
    {"ends", KEYCODE_ESCAPE}, {"move", CTRL_KEY('x')}, {"copy", CTRL_KEY('d')}, {"mirror", '|'},
    {"flip", '_'}, {"+cols", '}'}, {"-cols", '{'}, {"+rows", ')'}, {"-rows", '('}, {0}};
static const Hint SHAPE_HINTS[] = {
    {"ends", KEYCODE_ESCAPE}, {"draws the last glyph", KEYCODE_ENTER}, {"go to", CTRL_KEY('g')}, {0}};
static const Hint PASTE_HINTS[] = {
    {"ends", KEYCODE_ESCAPE}, {"drops it", KEYCODE_ENTER}, {"mirror", '|'}, {"flip", '_'}, {0}};
static const Hint ROUTE_HINTS[] = {{"ends", KEYCODE_ESCAPE}, {"adds a stop", KEYCODE_ENTER}, {0}};
static const Hint ENEMY_HINTS[] = {
    {"settings", KEYCODE_ENTER}, {"route", CTRL_KEY('r')}, {"script", CTRL_KEY('e')}, {0}};
static const Hint BUILT_IN_HINTS[] = {{"settings", KEYCODE_ENTER}, {0}};
static const Hint TIME_HINTS[] = {{"earlier", ','}, {"later", '.'}, {0}};
static const Hint NO_HINTS[] = {{0}};
/* clang-format on */

/* A row of the screen, which is filled from the left. */
typedef struct {
    Editor *editor;
    Canvas *canvas;
    int column, row;
} Bar;

static Bar clear_rows(Editor *editor, Canvas *canvas, int top, int rows)
{
    canvas_fill(canvas, (Rect){0, top, canvas->columns, rows}, ' ', ink_of(PEN_PLAIN, PAPER_PANEL));
    return (Bar){editor, canvas, 0, top + rows - 1};
}

static void add_text(Bar *bar, const char *text, Pen pen)
{
    int room = bar->canvas->columns - bar->column;
    bar->column += label_draw(bar->canvas, bar->column, bar->row, room, text, pen);
}

/* Makes a button of all that has been added since that column. */
static void add_button(Bar *bar, int left, Key key)
{
    LIST_PUSH(bar->editor->buttons, (Button){{left, bar->row, bar->column - left, 1}, key});
}

static int width_of(const Hint *hint)
{
    return label_width(commands_key_name(hint->key).text) + 1 + label_width(hint->word);
}

/* With a gap before each. */
static int width_of_all(const Hint *hint)
{
    return hint->word ? GAP + width_of(hint) + width_of_all(hint + 1) : 0;
}

static void add_hints(Bar *bar, const Hint *hint)
{
    for (; hint->word && bar->column + width_of(hint) <= bar->canvas->columns; hint++) {
        int left = bar->column;
        bool shines = hint->tool != TOOL_PEN && hint->tool == bar->editor->tool;
        add_text(bar, commands_key_name(hint->key).text, shines ? PEN_SELECTED : PEN_ACCENT);
        add_text(bar, " ", shines ? PEN_SELECTED : PEN_TEXT);
        add_text(bar, hint->word, shines ? PEN_SELECTED : PEN_TEXT);
        add_button(bar, left, hint->key);
        bar->column += GAP;
    }
}

static void draw_top(Editor *editor, Canvas *canvas)
{
    const Analysis *analysis = &editor->analysis;
    Bar bar = clear_rows(editor, canvas, 0, 1);
    Buffer proof = {0};
    Pen pen = status_of_proof(&analysis->proof, &proof);
    char findings[32], place[48];
    int count = analysis->remarks.count + (analysis->proof.state == PROOF_NO_WIN);
    snprintf(findings, sizeof findings, "%d finding%s", count, count == 1 ? "" : "s");
    Hint hints[3] = {0}, *hint = hints;
    if (count)
        *hint++ = (Hint){findings, CTRL_KEY('n')};
    if (analysis->proof.state == PROOF_WON && (!count || canvas->columns >= 80))
        *hint = (Hint){"watch", CTRL_KEY('w')};
    snprintf(place, sizeof place, "%s %d,%d", edited_file_is_modified(&editor->file) ? "*" : "",
             editor->cursor.column, editor->cursor.row);
    int right = canvas->columns - label_width(proof.data) - width_of_all(hints);
    bar.column = label_draw(canvas, 0, 0, int_max(right - label_width(place) - 1, 0),
                            path_name(editor->file.level.path), PEN_STRONG);
    add_text(&bar, place, PEN_TEXT);
    bar.column = right;
    add_text(&bar, proof.data, pen);
    bar.column += GAP;
    add_hints(&bar, hints);
    buffer_free(&proof);
}

static void add_palette(Bar *bar)
{
    for (const GlyphInfo *info = GLYPHS; info->name; info++) {
        int left = bar->column;
        add_text(bar, info->glyph == ' ' ? info->name : (char[]){info->glyph, '\0'},
                 info->glyph == bar->editor->brush ? PEN_SELECTED : glyph_pen(info->glyph));
        bar->column++;
        add_button(bar, left, (Key)info->glyph);
    }
    bar->column++;
    int things = bar->column;
    add_hints(bar, TOOL_HINTS);
    /* A brush that is no tile shows just before the key that chooses such brushes. */
    if (!glyph_info(bar->editor->brush))
        canvas_draw(bar->canvas, things - GAP, bar->row, (uint32_t)bar->editor->brush,
                    PEN_SELECTED);
}

static const Hint *hints_for_tool(const Editor *editor)
{
    if (editor->tool == TOOL_PASTE || editor->tool == TOOL_ROUTE)
        return editor->tool == TOOL_PASTE ? PASTE_HINTS : ROUTE_HINTS;
    if (!editor->is_anchored)
        return USUAL_HINTS;
    return editor->tool == TOOL_SELECT ? SELECTION_HINTS : SHAPE_HINTS;
}

/* It grows upward from that row, and returns the row above itself. */
static int draw_message(Editor *editor, Canvas *canvas, int row, bool is_covered)
{
    Buffer text = {0};
    bool is_of_cell;
    Pen pen = status_of_editor(editor, &text, &is_of_cell);
    const CatalogEntry *kind = is_of_cell && !is_covered ? editor_kind_at_cursor(editor) : NULL;
    const Hint *hints = !kind                           ? NO_HINTS
                        : kind->group == GROUP_BUILT_IN ? BUILT_IN_HINTS
                                                        : ENEMY_HINTS;
    int room = canvas->columns - width_of_all(hints);
    int most = pen == PEN_TEXT || is_covered ? 1 : MOST_MESSAGE_ROWS;
    int rows = int_clamp(label_measure(buffer_text(&text), room).rows, 1, most);
    /* A message of several rows must not hide the cursor. */
    int cursor_row = editor->cursor.row - editor->scroll.row + EDITOR_TOP_ROWS;
    int top = cursor_row > row - rows ? EDITOR_TOP_ROWS : row - rows + 1;
    Bar bar = clear_rows(editor, canvas, top, rows);
    label_wrap(canvas, (Rect){0, top, room, rows}, buffer_text(&text), pen);
    bar.column = room + GAP;
    add_hints(&bar, hints);
    buffer_free(&text);
    return top == EDITOR_TOP_ROWS ? row : top - 1;
}

static void draw_time(Editor *editor, Canvas *canvas, int row)
{
    Bar bar = clear_rows(editor, canvas, row, 1);
    add_hints(&bar, TIME_HINTS);
    add_text(&bar, label_time(editor->time).text, PEN_STRONG);
    Rect ruler = editor->time_area =
        (Rect){bar.column + 1, row, canvas->columns - bar.column - 2, 1};
    int at = int_round((ruler.columns - 1.0) * editor->time / (double)SCRUBBER_TICKS);
    canvas_fill(canvas, ruler, '-', ink_of(PEN_FAINT, PAPER_PANEL));
    canvas_draw(canvas, ruler.left + at, row, '|', PEN_SELECTED);
}

void bars_draw(Editor *editor, Canvas *canvas, bool is_covered)
{
    editor->buttons.count = 0;
    editor->time_area = (Rect){0};
    draw_top(editor, canvas);
    int top = canvas->rows - EDITOR_BOTTOM_ROWS;
    Bar keys = clear_rows(editor, canvas, top, EDITOR_BOTTOM_ROWS);
    int above = draw_message(editor, canvas, is_covered ? keys.row : top, is_covered);
    if (is_covered)
        return;
    add_palette(&(Bar){editor, canvas, 0, keys.row - 1});
    add_hints(&keys, hints_for_tool(editor));
    if (editor->time || editor->drag == DRAG_TIME)
        draw_time(editor, canvas, above);
}
