/* A file's bytes as lines, with a history of every change to them.
 *
 * Any bytes may go in. Whatever no change touches comes out as it went in: a byte-order mark, line
 * ends, and white space. The history holds only the bytes that differ. */
#ifndef GULCH_EDIT_DOCUMENT_H
#define GULCH_EDIT_DOCUMENT_H

#include "base/buffer.h"
#include "sim/level.h"

/* Some bytes that need not end in NUL. */
typedef struct {
    const char *start, *end;
} Piece;

/* Zeroed to start. */
typedef struct {
    LIST(Buffer) lines; /* with their ends; the first is only the byte-order mark, or empty */
    LIST(struct Change) changes;
    LIST(struct UndoStep) steps;
    Buffer history; /* what each change took out, and then what it put in */
    int done;       /* so many of the steps; the rest can be redone */
    bool in_step;
    Cell place;   /* of the step to come */
    int revision; /* counts every change, made or undone */
} Document;

void document_open(Document *document, const Buffer *bytes);
void document_close(Document *document);

/* Replaces what is in `out`. */
void document_write(const Document *document, Buffer *out);

/* Lines count from 0, and are numbered as a Text of the same bytes would have them. */
int document_lines(const Document *document);

/* Without its end or the white space before that. It lasts until the next change. */
Piece document_line(const Document *document, int line);

/* A line that was padded with spaces keeps its width, as far as it can. */
void document_set_line(Document *document, int line, const Buffer *text);

/* The new line ends as the file's first does. */
void document_insert_line(Document *document, int line, const char *text);
void document_remove_line(Document *document, int line);
void document_replace(Document *document, const Buffer *bytes);

/* The changes from here to the next call are undone together. If there are none, there is no step.
 * `place` is where a reader should look to see them. */
void document_begin_step(Document *document, Cell place);

/* Undoes the step that is under way, for good. Changes that follow take its place. */
void document_abandon_step(Document *document);

/* False if there is no such step. Otherwise they give its place. */
bool document_undo(Document *document, Cell *place);
bool document_redo(Document *document, Cell *place);

#endif
