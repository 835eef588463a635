/* The dialogs that take the cursor somewhere. */
#include "screens/editor/panels.h"

#include <stdio.h>

/* A choice's id is its cell, counted in reading order on the widest map. */
static void go_to_finding(void *editor, const Dialog *dialog, const Choice *choice)
{
    (void)dialog;
    if (choice && choice->id >= 0)
        editor_go_to(editor,
                     (Cell){choice->id % LEVEL_MAX_COLUMNS, choice->id / LEVEL_MAX_COLUMNS});
}

static void add_finding(Dialog *dialog, const char *text, Cell cell, const char *kind)
{
    char label[48], place[24] = "";
    snprintf(label, sizeof label, "%.32s", text);
    if (cell.row >= 0)
        snprintf(place, sizeof place, "%d,%d", cell.column, cell.row);
    dialog_add(dialog,
               (Choice){label, place, kind, text, cell.row * LEVEL_MAX_COLUMNS + cell.column});
}

void findings_push(Editor *editor)
{
    static const char *const KINDS[] = {"error", "warning", "advice"};
    const Analysis *analysis = &editor->analysis;
    if (!analysis->remarks.count && analysis->proof.state != PROOF_NO_WIN) {
        editor_say(editor, "Nothing has been found wrong.");
        return;
    }
    Dialog *dialog = dialog_push(editor_dialog(editor, DIALOG_LIST, go_to_finding), "Findings", "");
    if (analysis->proof.state == PROOF_NO_WIN)
        add_finding(dialog, "the solver came nearest to a win here, and got to every cell with a +",
                    analysis->proof.closest, "no win");
    LIST_EACH (const Remark, remark, analysis->remarks)
        add_finding(dialog, remark->text, remark->cell, KINDS[remark->severity]);
}

/* Reads a place on one axis, if there is one. With a sign it counts from where the cursor is. */
static int read_place(const char **text, int now, int most)
{
    char *rest;
    const char *start = reader_skip_space((char *)*text);
    double number = (double)strtol(start, &rest, 10);
    *text = rest;
    bool is_relative = rest == start || *start == '+' || *start == '-';
    return (int)clamp(number + (is_relative ? now : 0), 0, most);
}

/* The next in reading order, and round again. */
static void go_to_glyph(Editor *editor, char glyph)
{
    Block map = grid_read_all(&editor->file.document);
    Cell cursor = editor->cursor, found = cursor;
    if (!block_find(&map, glyph, &found))
        editor_say(editor, "The map has no %c.", glyph);
    BLOCK_EACH (cell, &map) {
        bool is_later =
            cell.row > cursor.row || (cell.row == cursor.row && cell.column > cursor.column);
        if (is_later && *block_at(&map, cell) == glyph) {
            found = cell;
            break;
        }
    }
    editor_go_to(editor, found);
    block_free(&map);
}

static void go_to_typed(void *state, const Dialog *dialog, const Choice *choice)
{
    Editor *editor = state;
    const char *text = buffer_text(&dialog->typed);
    int column = read_place(&text, editor->cursor.column, LEVEL_MAX_COLUMNS);
    text += *text == ',';
    int row = read_place(&text, editor->cursor.row, LEVEL_MAX_ROWS);
    if (choice && *text && dialog->typed.length == 1)
        go_to_glyph(editor, *text);
    else if (choice && *text)
        editor_complain(editor,
                        &(Error){"that is no cell (write a column and a row, as in 40,12)"});
    else if (choice)
        editor_go_to(editor, (Cell){column, row});
}

void go_to_push(Editor *editor)
{
    dialog_push(editor_dialog(editor, DIALOG_LINE, go_to_typed), "Go to",
                "A column and a row, as in 40,12. Either may be left out, or count from here, as "
                "in +30 or ,-4. Or a glyph, such as @ or g.");
}
