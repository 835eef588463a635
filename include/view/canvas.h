/* A grid of character cells: what the view draws on, and all that the terminal is given. */
#ifndef GULCH_VIEW_CANVAS_H
#define GULCH_VIEW_CANVAS_H

#include "view/ink.h"

#include <stdint.h>

enum { CANVAS_MIN_COLUMNS = 60, CANVAS_MIN_ROWS = 16 };

/* The glyph is printable. One that is two columns wide is followed by a cell whose glyph is 0. */
typedef struct {
    uint32_t glyph;
    Ink ink;
} Mark;

/* Zeroed to start. */
typedef struct {
    int columns, rows;
    Mark *marks; /* row by row */
} Canvas;

/* Gives the canvas this size, and fills it with blanks in INK_PLAIN. */
void canvas_reset(Canvas *canvas, int columns, int rows);
void canvas_free(Canvas *canvas);

#endif
