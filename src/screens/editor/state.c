#include "screens/editor/state.h"

#include "edit/definition.h"

enum { MARGIN_COLUMNS = 6, MARGIN_ROWS = 2 };

Rect editor_window(const Editor *editor)
{
    TerminalFacts facts = terminal_facts(editor->ui->terminal);
    return (Rect){editor->scroll.column, editor->scroll.row, facts.columns,
                  int_max(facts.rows - EDITOR_TOP_ROWS - EDITOR_BOTTOM_ROWS, 1)};
}

/* Where a window on one axis should start. With a margin it goes by strides, which send fewer bytes
 * than a crawl; but not far past the end of the map. */
static int follow(int start, int length, int cursor, int margin, int extent)
{
    int stride = margin ? length / 4 : 0;
    int least = cursor + margin + 1 - length, most = cursor - margin;
    if (start < least)
        start = int_max(least, int_min(least + stride, extent + margin - length));
    else if (start > most)
        start = most - stride;
    return int_max(start, 0);
}

static void move(Editor *editor, Cell cell, Cell margin)
{
    Rect window = editor_window(editor);
    editor->cursor = cell = (Cell){int_clamp(cell.column, 0, LEVEL_MAX_COLUMNS - 1),
                                   int_clamp(cell.row, 0, LEVEL_MAX_ROWS - 1)};
    editor->scroll =
        (Cell){follow(window.left, window.columns, cell.column, margin.column, editor->size.column),
               follow(window.top, window.rows, cell.row, margin.row, editor->size.row)};
}

void editor_go_to(Editor *editor, Cell cell)
{
    const Block *clip = &editor->clip.block;
    if (editor->tool == TOOL_PASTE)
        editor_point_at(editor, (Cell){cell.column + clip->columns - 1, cell.row + clip->rows - 1});
    move(editor, cell, (Cell){MARGIN_COLUMNS, MARGIN_ROWS});
}

void editor_point_at(Editor *editor, Cell cell)
{
    move(editor, cell, (Cell){0, 0});
}

Span editor_span(const Editor *editor)
{
    return span_between(editor->is_anchored ? editor->anchor : editor->cursor, editor->cursor);
}

void editor_say(Editor *editor, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    error_set(&editor->message, (Place){0}, "%s", buffer_text(&text));
    editor->message_is_error = false;
    buffer_free(&text);
}

void editor_complain(Editor *editor, const Error *error)
{
    editor->message = *error;
    editor->message_is_error = true;
}

Document *editor_change(Editor *editor)
{
    document_begin_step(&editor->file.document, editor->cursor);
    return &editor->file.document;
}

void editor_refuse(Editor *editor, const Error *error)
{
    document_abandon_step(&editor->file.document);
    editor_complain(editor, error);
}

bool editor_defines(const Editor *editor, char glyph)
{
    char *definition = letter_definition(&editor->file.document, glyph);
    bool is_defined = definition != NULL;
    free(definition);
    return is_defined;
}

const CatalogEntry *editor_kind_at_cursor(const Editor *editor)
{
    const Document *document = &editor->file.document;
    char *definition = letter_definition(document, grid_get(document, editor->cursor));
    const CatalogEntry *kind =
        definition ? catalog_find_defined(&editor->catalog, definition) : NULL;
    free(definition);
    return kind;
}

void editor_forget_trail(Editor *editor)
{
    LIST_FREE(editor->trail.passed);
    LIST_FREE(editor->trail.spotted);
    LIST_FREE(editor->trail.died);
}
