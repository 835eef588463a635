#include "screens/editor/commands.h"

#include "screens/editor/glyphs.h"
#include "screens/editor/panels.h"
#include "screens/editor/saving.h"
#include "screens/editor/text_editor.h"
#include "screens/editor/tools.h"
#include "screens/editor/upkeep.h"
#include "view/stage.h"

#include <ctype.h>

enum { LEAP_COLUMNS = 10, LEAP_ROWS = 5, TIME_STEP = TICKS_PER_SECOND / 2 };

typedef struct {
    const char *name, *help;
    void (*run)(Editor *editor); /* a row without this or a tool is a heading */
    Key key;                     /* or none, if only the menu has it */
    Tool tool;
} EditorCommand;

static void draw_glyph(Editor *editor, char glyph)
{
    if (editor->tool == TOOL_PASTE || editor->tool == TOOL_ROUTE) {
        editor_say(editor, "Enter puts it here, and Esc ends this.");
    } else if (glyph_is_letter(glyph) && !editor_defines(editor, glyph)) {
        palette_push(editor, glyph);
    } else {
        editor_change(editor);
        tools_draw(editor, editor->brush = glyph);
        tools_put_down(editor);
    }
}

static void erase(Editor *editor)
{
    char brush = editor->brush;
    draw_glyph(editor, ' ');
    editor->brush = brush;
}

static void confirm(Editor *editor)
{
    Span span = editor_span(editor);
    bool is_one_cell = cell_equal(span.first, span.last) && editor->tool != TOOL_FILL;
    if (editor->tool == TOOL_PASTE)
        tools_drop(editor);
    else if (editor->tool == TOOL_ROUTE)
        tools_add_stop(editor);
    else if (is_one_cell && editor_defines(editor, grid_get(&editor->file.document, span.first)))
        thing_form_push(editor);
    else
        draw_glyph(editor, editor->brush);
}

static void cancel(Editor *editor)
{
    if (editor->tool != TOOL_PEN) {
        tools_put_down(editor);
        return;
    }
    editor->time = 0;
    editor_forget_trail(editor);
}

static void open_palette(Editor *editor)
{
    if (editor->tool == TOOL_PASTE || editor->tool == TOOL_ROUTE)
        tools_put_down(editor);
    palette_push(editor, '\0');
}

static void go_through_history(Editor *editor, bool (*go)(Document *, Cell *), const char *verb)
{
    Cell place;
    tools_put_down(editor);
    if (go(&editor->file.document, &place))
        editor_go_to(editor, place);
    else
        editor_say(editor, "There is nothing to %s.", verb);
}

static void undo(Editor *editor)
{
    go_through_history(editor, document_undo, "undo");
}

static void redo(Editor *editor)
{
    go_through_history(editor, document_redo, "redo");
}

static void mirror(Editor *editor)
{
    tools_mirror(editor, true);
}

static void flip(Editor *editor)
{
    tools_mirror(editor, false);
}

static void reshape(Editor *editor, void (*change)(Document *, Span))
{
    Span span = editor_span(editor);
    editor_point_at(editor, span.first);
    change(editor_change(editor), span);
    tools_put_down(editor);
    editor_forget_trail(editor);
}

static void insert_columns(Editor *editor)
{
    reshape(editor, grid_insert_columns);
}

static void delete_columns(Editor *editor)
{
    reshape(editor, grid_delete_columns);
}

static void insert_rows(Editor *editor)
{
    reshape(editor, grid_insert_rows);
}

static void delete_rows(Editor *editor)
{
    reshape(editor, grid_delete_rows);
}

static void next_arcs(Editor *editor)
{
    static const char *const SAID[ARCS_COUNT] = {
        "No arcs.", "Jumps at a run, tapped and held, the way that the cursor last went.",
        "Pebbles: near, plain and far."};
    editor->arcs = (editor->arcs + 1) % ARCS_COUNT;
    editor_say(editor, "%s", SAID[editor->arcs]);
}

static void later(Editor *editor)
{
    editor->time = int_min(editor->time + TIME_STEP, SCRUBBER_TICKS);
}

static void earlier(Editor *editor)
{
    editor->time = int_max(editor->time - TIME_STEP, 0);
}

static void toggle_overview(Editor *editor)
{
    editor->shows_overview = !editor->shows_overview;
}

static void toggle_only_text(Editor *editor)
{
    editor->shows_only_text = !editor->shows_only_text;
}

static void suspend(Editor *editor)
{
    upkeep_write_draft(editor);
    terminal_suspend(editor->ui->terminal);
    upkeep_reload_scripts(editor);
}

#define SHAPE_HELP "Move to its other end, and then type a tile or a letter."
#define SPAN_HELP "At the cursor, or as many as are selected."

static const EditorCommand COMMANDS[] = {
    {"Draw"},
    {"Tiles, things and enemies",
     "Arrows move, further with Ctrl or Alt, and select with Shift. Home, End and the page keys go "
     "by a screen. Typing a tile or a letter puts it at the cursor.",
     open_palette, KEYCODE_TAB},
    {"Settings of a thing", "Where there is none, it draws the last glyph again.", confirm,
     KEYCODE_ENTER},
    {"Route of an enemy", "Mark each stop with Enter. The editor picks the digits.",
     tools_begin_route, CTRL_KEY('r')},
    {"Line", SHAPE_HELP, NULL, '/', TOOL_LINE},
    {"Box", SHAPE_HELP, NULL, ']', TOOL_BOX},
    {"Frame", SHAPE_HELP, NULL, '+', TOOL_FRAME},
    {"Fill", "Then type a tile, for all that is joined to the cursor's.", NULL, CTRL_KEY('f'),
     TOOL_FILL},
    {"Erase", "The right button of the mouse erases too.", erase, KEYCODE_BACKSPACE},
    {"Change"},
    {"Undo", NULL, undo, CTRL_KEY('z')},
    {"Redo", NULL, redo, CTRL_KEY('y')},
    {"Select", "Or hold Shift with the arrows. A tile then fills it.", NULL, '[', TOOL_SELECT},
    {"Move, or cut", "Enter drops it. After Esc it can still be pasted.", tools_cut, CTRL_KEY('x')},
    {"Copy", "Enter drops the copy. After Esc it can still be pasted.", tools_copy, CTRL_KEY('d')},
    {"Paste", "Enter drops it.", tools_paste, CTRL_KEY('v')},
    {"Mirror", "Enemies and platforms turn round too.", mirror, '|'},
    {"Flip upside down", NULL, flip, '_'},
    {"Insert columns", SPAN_HELP " Floors stretch.", insert_columns, '}'},
    {"Delete columns", SPAN_HELP, delete_columns, '{'},
    {"Insert rows", SPAN_HELP " Walls stretch.", insert_rows, ')'},
    {"Delete rows", SPAN_HELP, delete_rows, '('},
    {"Settings of the level", "Its name, theme, goal, par and physics.", level_form_push,
     CTRL_KEY('t')},
    {"Script of an enemy", "Opens it in $EDITOR.", text_editor_open_script, CTRL_KEY('e')},
    {"Text of the level", "Opens it in $EDITOR, for comments and the like.",
     text_editor_open_level},
    {"Know"},
    {"Play from the cursor", "Nothing is saved. Esc comes back.", test_run_push, CTRL_KEY('p')},
    {"Watch the solver win", NULL, watch_push, CTRL_KEY('w')},
    {"Findings", "What gulch check and gulch review would say.", findings_push, CTRL_KEY('n')},
    {"Arcs of jumps and pebbles", NULL, next_arcs, '\''},
    {"Later", "Shows everyone half a second on. Esc goes back to the start.", later, '.'},
    {"Earlier", NULL, earlier, ','},
    {"Small map of the whole", NULL, toggle_overview, ';'},
    {"Go to", "A column and a row, or the next of a glyph.", go_to_push, CTRL_KEY('g')},
    {"Only the map's text", "Hides figures, cones, beats and wires, or shows them again.",
     toggle_only_text, '\\'},
    {"File"},
    {"Save", NULL, saving_save, CTRL_KEY('s')},
    {"Save a copy", NULL, saving_save_copy},
    {"Read the scripts again", "For when another program has changed one.", upkeep_reload_scripts},
    {"Suspend", "Goes to the shell, until fg.", suspend},
    {"Leave", "Ctrl-C leaves at once, and keeps unsaved work for next time.", saving_leave,
     CTRL_KEY('q')},
};

static void run(Editor *editor, const EditorCommand *command, bool by_mouse)
{
    if (command->run) {
        command->run(editor);
        return;
    }
    tools_take(editor, command->tool);
    editor->is_anchored &= !by_mouse;
}

static void run_chosen(void *editor, const Dialog *dialog, const Choice *choice)
{
    if (choice)
        run(editor, &COMMANDS[choice->id], dialog->by_mouse);
}

static void open_menu(Editor *editor)
{
    Dialog *dialog = dialog_push(editor_dialog(editor, DIALOG_LIST, run_chosen), "Commands", "");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        const EditorCommand *command = &COMMANDS[i];
        KeyName key = command->key ? commands_key_name(command->key) : (KeyName){""};
        dialog_add(dialog, (Choice){command->name, key.text, NULL, command->help, i,
                                    !command->run && !command->tool});
    }
}

KeyName commands_key_name(Key key)
{
    return key & KEYCODE_CTRL ? (KeyName){{'^', (char)toupper((int)(key & 0x7f))}} : key_name(key);
}

/* A long move stops at the map's edge on its way out, and a leap with the pen at any letter. */
static Cell cut_short(const Editor *editor, Cell to, bool leaps)
{
    Cell from = editor->cursor;
    if (from.column < editor->size.column - 1)
        to.column = int_min(to.column, editor->size.column - 1);
    if (from.row < editor->size.row - 1)
        to.row = int_min(to.row, editor->size.row - 1);
    for (int step = 1; leaps && editor->tool == TOOL_PEN && step < line_steps(from, to); step++)
        if (glyph_is_letter(grid_get(&editor->file.document, line_cell(from, to, step))))
            return line_cell(from, to, step);
    return to;
}

/* False if the key moves nothing. */
static bool move(Editor *editor, Keystroke stroke)
{
    Rect window = editor_window(editor);
    bool leaps = stroke.leaps || (stroke.key & KEYCODE_ALT);
    Cell step = {0, 0};
    switch (stroke.key & ~(Key)KEYCODE_ALT) {
    case KEYCODE_LEFT: step.column = leaps ? -LEAP_COLUMNS : -1; break;
    case KEYCODE_RIGHT: step.column = leaps ? LEAP_COLUMNS : 1; break;
    case KEYCODE_UP: step.row = leaps ? -LEAP_ROWS : -1; break;
    case KEYCODE_DOWN: step.row = leaps ? LEAP_ROWS : 1; break;
    case KEYCODE_HOME: step.column = -window.columns; break;
    case KEYCODE_END: step.column = window.columns; break;
    case KEYCODE_PAGE_UP: step.row = -window.rows; break;
    case KEYCODE_PAGE_DOWN: step.row = window.rows; break;
    default: return false;
    }
    if (stroke.capital && editor->tool == TOOL_PEN) {
        tools_take(editor, TOOL_SELECT);
        editor->is_fleeting = true;
    } else if (!stroke.capital && editor->is_fleeting) {
        tools_put_down(editor);
    }
    editor->facing = step.column ? sign_of(step.column) : editor->facing;
    editor_go_to(editor,
                 cut_short(editor, cell_offset(editor->cursor, step.column, step.row), leaps));
    return true;
}

/* False if the key is no command. */
static bool obey(Editor *editor, Key key, bool by_mouse)
{
    switch (key) {
    case KEYCODE_ESCAPE: cancel(editor); return true;
    case KEYCODE_DELETE: erase(editor); return true;
    case KEYCODE_REDRAW: return true;
    case '?': open_menu(editor); return true;
    default: break;
    }
    for (const EditorCommand *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS);
         command++) {
        if (command->key == key) {
            run(editor, command, by_mouse);
            return true;
        }
    }
    return false;
}

void commands_key(Editor *editor, Keystroke stroke)
{
    uint32_t character = key_character(stroke);
    char glyph = (char)(character <= '~' ? character : 0);
    if (glyph_info(glyph) || glyph_is_letter(glyph) || glyph_is_digit(glyph))
        draw_glyph(editor, glyph);
    else if (!move(editor, stroke) && !obey(editor, stroke.key, false))
        editor_say(editor, "%s does nothing here. ? lists every command.",
                   commands_key_name(stroke.key).text);
}

void commands_click(Editor *editor, Key key)
{
    if (obey(editor, key, true))
        return;
    editor_change(editor);
    tools_load(editor, (char)key);
}
