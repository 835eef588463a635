/* A grid of character cells: what the view draws on, and all that the terminal is given. */
#ifndef GULCH_VIEW_CANVAS_H
#define GULCH_VIEW_CANVAS_H

#include "view/ink.h"

#include <stddef.h>
#include <stdint.h>

enum { CANVAS_MIN_COLUMNS = 60, CANVAS_MIN_ROWS = 16 };

/* A glyph is a printable character, and whatever canvas_combine has added to it. One that is two
 * columns wide is followed by a cell whose glyph is 0. */
typedef struct {
    uint32_t glyph;
    Ink ink;
} Mark;

enum { GLYPH_MOST_ACCENTS = 4 }; /* all that a cell of ncurses holds */

typedef struct {
    wchar_t characters[1 + GLYPH_MOST_ACCENTS + 1]; /* ends in 0 */
} GlyphText;

GlyphText glyph_text(uint32_t glyph);

/* Zeroed to start. */
typedef struct {
    int columns, rows;
    Mark *marks; /* row by row */
} Canvas;

/* Gives the canvas this size, and fills it with blanks in INK_PLAIN. */
void canvas_reset(Canvas *canvas, int columns, int rows);
void canvas_free(Canvas *canvas);

typedef struct {
    int left, top, columns, rows;
} Rect;

static inline bool rect_contains(Rect rect, int column, int row)
{
    return column >= rect.left && column < rect.left + rect.columns && row >= rect.top &&
           row < rect.top + rect.rows;
}

/* On each side; negative amounts shrink it. */
static inline Rect rect_grow(Rect rect, int columns, int rows)
{
    return (Rect){rect.left - columns, rect.top - rows, rect.columns + 2 * columns,
                  rect.rows + 2 * rows};
}

static inline Rect canvas_rect(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->columns, canvas->rows};
}

/* Some whole rows of a canvas, as a canvas that shares their marks. It is never reset or freed. */
Canvas canvas_rows(Canvas *canvas, int top, int rows);

/* A row that the canvas has, for a layer that writes many cells before any wide glyph is drawn. */
static inline Mark *canvas_row(const Canvas *canvas, int row)
{
    return canvas->marks + (ptrdiff_t)row * canvas->columns;
}

/* Outside the canvas this reads a blank, and the functions below do nothing. */
Mark canvas_get(const Canvas *canvas, int column, int row);

/* These take glyphs that are one column wide; view/label.h draws anything else. */
void canvas_put(Canvas *canvas, int column, int row, uint32_t glyph, Ink ink);
void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Ink ink);

/* Draws on the paper that is there. */
void canvas_draw(Canvas *canvas, int column, int row, uint32_t glyph, Pen pen);

/* Adds a combining mark to the glyph that is there. */
void canvas_combine(Canvas *canvas, int column, int row, uint32_t accent);

/* canvas_draw for ASCII art, whose spaces are clear and whose rows end in "\n". */
void canvas_stamp(Canvas *canvas, int column, int row, const char *art, Pen pen);

#endif
