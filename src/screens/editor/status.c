#include "screens/editor/status.h"

#include "edit/definition.h"
#include "screens/editor/glyphs.h"

Pen status_of_proof(const Proof *proof, Buffer *out)
{
    const char *stealth = proof->unseen ? "unseen, " : proof->is_final ? "but seen, " : "";
    switch (proof->state) {
    case PROOF_SEARCHING:
        buffer_puts(out, proof->is_final ? "the solver stopped" : "solving");
        break;
    case PROOF_IMPOSSIBLE: buffer_puts(out, "has errors"); break;
    case PROOF_NO_EXIT: buffer_puts(out, "no exit yet"); break;
    case PROOF_NO_WIN:
        buffer_printf(out, "no win: got to %d,%d", proof->closest.column, proof->closest.row);
        break;
    case PROOF_WON: buffer_printf(out, "winnable, %spar %d s", stealth, proof->par); break;
    }
    buffer_puts(out, proof->is_final ? "" : "...");
    return proof->state == PROOF_WON         ? PEN_GOOD
           : proof->state == PROOF_SEARCHING ? PEN_FAINT
                                             : PEN_WARY;
}

/* Returns whether there is anything to say. */
static bool describe_tool(const Editor *editor, Buffer *out)
{
    Span span = editor_span(editor);
    if (editor->is_anchored)
        buffer_printf(out, "%d by %d. Move to the other end; a tile or a letter then draws it.",
                      span.last.column - span.first.column + 1, span.last.row - span.first.row + 1);
    else if (editor->tool == TOOL_FILL)
        buffer_puts(out, "Type a tile, or click, to fill what is marked.");
    else if (editor->tool == TOOL_PASTE)
        buffer_puts(out, "Move it to where it should go.");
    else if (editor->tool == TOOL_ROUTE)
        buffer_printf(out, "Move to stop %d of the route, or click on it.",
                      editor->stops.count + 1);
    return out->length > 0;
}

/* An error that has no cell is told wherever the cursor is not on a letter. */
static const Remark *remark_at_cursor(const Editor *editor, char glyph)
{
    const Remark *placeless = NULL;
    LIST_EACH (const Remark, remark, editor->analysis.remarks) {
        if (cell_equal(remark->cell, editor->cursor))
            return remark;
        if (!placeless && remark->cell.row < 0 && remark->severity == REMARK_ERROR)
            placeless = remark;
    }
    return glyph_is_letter(glyph) ? NULL : placeless;
}

static Pen describe_cell(const Editor *editor, Buffer *out)
{
    char glyph = grid_get(&editor->file.document, editor->cursor);
    const Remark *remark = remark_at_cursor(editor, glyph);
    if (remark) {
        buffer_puts(out, remark->text);
        return remark->severity == REMARK_ERROR ? PEN_DANGER : PEN_WARY;
    }
    LIST_EACH (const WireEnd, end, editor->wires) {
        if (end->is_loose && cell_equal(end->cell, editor->cursor)) {
            buffer_printf(out, "nothing %s '%s'",
                          end->role == SIGNAL_RAISED ? "waits for" : "raises", end->signal);
            return PEN_WARY;
        }
    }
    char *definition = letter_definition(&editor->file.document, glyph);
    const GlyphInfo *info = glyph_info(glyph);
    if (definition)
        buffer_printf(out, "%c = %s", glyph, definition);
    else if (glyph_is_digit(glyph))
        buffer_printf(out, "waypoint %c", glyph);
    else if (!editor->file.document.steps.count)
        buffer_puts(out, "Arrows move. Type a tile from the row below, or press Tab for things.");
    else if (info && glyph != ' ')
        buffer_printf(out, "%s: %s", info->name, info->about);
    free(definition);
    return PEN_TEXT;
}

Pen status_of_editor(const Editor *editor, Buffer *out, bool *is_of_cell)
{
    *is_of_cell = false;
    if (editor->message.text[0]) {
        buffer_puts(out, editor->message.text);
        return editor->message_is_error ? PEN_DANGER : PEN_STRONG;
    }
    if (editor->draft_failed) {
        buffer_puts(out,
                    "No draft can be written, so a crash would lose unsaved work. Save often.");
        return PEN_DANGER;
    }
    *is_of_cell = !describe_tool(editor, out);
    return *is_of_cell ? describe_cell(editor, out) : PEN_TEXT;
}
