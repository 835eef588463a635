#include "edit/document.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { DOS_END_OF_FILE = 0x1a };

/* Lines come and go empty, so only a splice moves text. */
typedef enum { SPLICE, ADD_LINE, DROP_LINE } ChangeType;

typedef struct Change {
    ChangeType type;
    int index;
    uint32_t at, removed, inserted;
} Change;

/* Each ends where the next begins. */
typedef struct UndoStep {
    int first_change;
    size_t first_byte;
    Cell place;
} UndoStep;

static size_t length_of(Piece piece)
{
    return (size_t)(piece.end - piece.start);
}

static Piece whole(const Buffer *buffer)
{
    return (Piece){buffer_text(buffer), buffer_text(buffer) + buffer->length};
}

static Piece cut_mark(Piece *rest)
{
    const char *start = rest->start;
    if (strncmp(start, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        rest->start += strlen(BYTE_ORDER_MARK);
    return (Piece){start, rest->start};
}

/* Any number of CRs before an LF make one line end; without the LF each is one. */
static Piece cut_line(Piece *rest)
{
    const char *start = rest->start, *end = start;
    while (end < rest->end && *end != '\r' && *end != '\n')
        end++;
    const char *after_returns = end + strspn(end, "\r");
    rest->start = *after_returns == '\n' ? after_returns + 1 : end + (end < rest->end);
    return (Piece){start, rest->start};
}

static void splice(Buffer *line, size_t at, size_t removed, Piece inserted)
{
    Buffer spliced = {0};
    buffer_add(&spliced, buffer_text(line), at);
    buffer_add(&spliced, inserted.start, length_of(inserted));
    buffer_add(&spliced, buffer_text(line) + at + removed, line->length - at - removed);
    buffer_free(line);
    *line = spliced;
}

static void add_line(Document *document, int index)
{
    LIST_PUSH(document->lines, (Buffer){0});
    Buffer *line = &document->lines.items[index];
    memmove(line + 1, line, (size_t)(document->lines.count - 1 - index) * sizeof *line);
    *line = (Buffer){0};
}

static void drop_line(Document *document, int index)
{
    Buffer *line = &document->lines.items[index];
    buffer_free(line);
    memmove(line, line + 1, (size_t)(--document->lines.count - index) * sizeof *line);
}

/* Its bytes are in the history from `offset` on. */
static void apply(Document *document, Change change, size_t offset, bool forwards)
{
    const char *bytes = buffer_text(&document->history) + offset;
    Piece before = {bytes, bytes + change.removed};
    Piece after = {before.end, before.end + change.inserted};
    if (change.type == SPLICE)
        splice(&document->lines.items[change.index], change.at,
               length_of(forwards ? before : after), forwards ? after : before);
    else if ((change.type == ADD_LINE) == forwards)
        add_line(document, change.index);
    else
        drop_line(document, change.index);
    document->revision++;
}

/* Where the step begins, or would. */
static UndoStep step_at(const Document *document, int index)
{
    return index < document->steps.count
               ? document->steps.items[index]
               : (UndoStep){document->changes.count, document->history.length};
}

static void forget_undone(Document *document)
{
    UndoStep first = step_at(document, document->done);
    document->changes.count = first.first_change;
    document->history.length = first.first_byte;
    document->steps.count = document->done;
}

static void make(Document *document, Change change, const char *inserted)
{
    if (!document->in_step) {
        forget_undone(document);
        UndoStep step = {document->changes.count, document->history.length, document->place};
        LIST_PUSH(document->steps, step);
        document->done++;
        document->in_step = true;
    }
    size_t offset = document->history.length;
    if (change.type == SPLICE) {
        const char *line = buffer_text(&document->lines.items[change.index]);
        buffer_add(&document->history, line + change.at, change.removed);
        buffer_add(&document->history, inserted, change.inserted);
    }
    LIST_PUSH(document->changes, change);
    apply(document, change, offset, true);
}

/* Gives a line other bytes, end and all, by the shortest splice. */
static void rewrite(Document *document, int index, Piece after)
{
    Piece before = whole(&document->lines.items[index]);
    uint32_t at = 0;
    for (; length_of(before) && length_of(after) && *before.start == *after.start; at++)
        before.start++, after.start++;
    while (length_of(before) && length_of(after) && before.end[-1] == after.end[-1])
        before.end--, after.end--;
    Change change = {SPLICE, index, at, (uint32_t)length_of(before), (uint32_t)length_of(after)};
    if (change.removed || change.inserted)
        make(document, change, after.start);
}

void document_replace(Document *document, const Buffer *bytes)
{
    Piece rest = whole(bytes);
    rewrite(document, 0, cut_mark(&rest));
    int index = 1;
    for (; length_of(rest); index++) {
        if (index == document->lines.count)
            make(document, (Change){ADD_LINE, index}, NULL);
        rewrite(document, index, cut_line(&rest));
    }
    while (document->lines.count > index)
        document_remove_line(document, document_lines(document) - 1);
}

void document_open(Document *document, const Buffer *bytes)
{
    Piece rest = whole(bytes);
    *document = (Document){0};
    do {
        Piece line = document->lines.count ? cut_line(&rest) : cut_mark(&rest);
        LIST_PUSH(document->lines, (Buffer){0});
        buffer_add(&LIST_LAST(document->lines), line.start, length_of(line));
    } while (length_of(rest));
}

void document_close(Document *document)
{
    LIST_EACH (Buffer, line, document->lines)
        buffer_free(line);
    LIST_FREE(document->lines);
    LIST_FREE(document->changes);
    LIST_FREE(document->steps);
    buffer_free(&document->history);
}

void document_write(const Document *document, Buffer *out)
{
    buffer_clear(out);
    LIST_EACH (const Buffer, line, document->lines)
        buffer_add(out, buffer_text(line), line->length);
}

int document_lines(const Document *document)
{
    return document->lines.count - 1;
}

Piece document_line(const Document *document, int line)
{
    Piece text = whole(&document->lines.items[line + 1]);
    while (length_of(text)) {
        char last = text.end[-1];
        if (length_of(text) > 1 && text.end[-2] == '\xc2' && last == '\xa0')
            text.end -= 2;
        else if (last == DOS_END_OF_FILE || (last && strchr(" \t\r\n", last)))
            text.end--;
        else
            break;
    }
    return text;
}

void document_set_line(Document *document, int line, const Buffer *text)
{
    Piece old = document_line(document, line);
    size_t padding = strspn(old.end, " "), width = padding ? length_of(old) + padding : 0;
    Buffer bytes = {0};
    buffer_add(&bytes, buffer_text(text), text->length);
    while (bytes.length < width)
        buffer_puts(&bytes, " ");
    buffer_puts(&bytes, old.end + padding);
    rewrite(document, line + 1, whole(&bytes));
    buffer_free(&bytes);
}

/* Empty for a last line that has none. */
static const char *end_of(const Document *document, int line)
{
    const char *tail = document_line(document, line).end;
    return tail + strcspn(tail, "\r\n");
}

void document_insert_line(Document *document, int line, const char *text)
{
    bool has_end = document_lines(document) && *end_of(document, 0);
    char *end = memory_string(has_end ? end_of(document, 0) : "\n");
    Buffer bytes = {0};
    if (line > 0 && !*end_of(document, line - 1)) {
        const Buffer *last = &document->lines.items[line];
        buffer_add(&bytes, buffer_text(last), last->length);
        buffer_puts(&bytes, end);
        rewrite(document, line, whole(&bytes));
        buffer_clear(&bytes);
    }
    buffer_printf(&bytes, "%s%s", text, end);
    make(document, (Change){ADD_LINE, line + 1}, NULL);
    rewrite(document, line + 1, whole(&bytes));
    buffer_free(&bytes);
    free(end);
}

void document_remove_line(Document *document, int line)
{
    rewrite(document, line + 1, whole(&(Buffer){0}));
    make(document, (Change){DROP_LINE, line + 1}, NULL);
}

void document_begin_step(Document *document, Cell place)
{
    document->in_step = false;
    document->place = place;
}

void document_abandon_step(Document *document)
{
    if (document->in_step && document_undo(document, &document->place))
        forget_undone(document);
}

bool document_undo(Document *document, Cell *place)
{
    if (!document->done)
        return false;
    document->done--;
    UndoStep step = step_at(document, document->done), end = step_at(document, document->done + 1);
    size_t offset = end.first_byte;
    for (int i = end.first_change - 1; i >= step.first_change; i--) {
        Change change = document->changes.items[i];
        offset -= change.removed + change.inserted;
        apply(document, change, offset, false);
    }
    document->in_step = false;
    *place = step.place;
    return true;
}

bool document_redo(Document *document, Cell *place)
{
    if (document->done == document->steps.count)
        return false;
    UndoStep step = step_at(document, document->done), end = step_at(document, document->done + 1);
    document->done++;
    size_t offset = step.first_byte;
    for (int i = step.first_change; i < end.first_change; i++) {
        Change change = document->changes.items[i];
        apply(document, change, offset, true);
        offset += change.removed + change.inserted;
    }
    *place = step.place;
    return true;
}
