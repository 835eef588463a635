/* The one way that text reaches a canvas.
 *
 * Any bytes may go in. Controls and bad bytes come out as '?', and a combining mark joins the glyph
 * before it. What the terminal cannot show (base/charset.h) folds to ASCII: a letter loses its
 * accent, and anything without a plain likeness is '?'. NULL is the empty text. */
#ifndef GULCH_VIEW_LABEL_H
#define GULCH_VIEW_LABEL_H

#include "view/canvas.h"

/* The columns that the text takes. */
int label_width(const char *text);

/* Draws on the paper that is there, in at most `room` columns, and returns how many it took.
 * Text that is cut short ends in "...". */
int label_draw(Canvas *canvas, int column, int row, int room, const char *text, Pen pen);

/* label_draw, in the middle of a row of `area`. */
void label_centre(Canvas *canvas, Rect area, int row, const char *text, Pen pen);

/* A safe glyph, one column wide, for a cell of a sprite. */
uint32_t label_glyph(uint32_t character);

/* The size of the text when it is broken at spaces and at "\n" to fit `room` columns. */
Rect label_measure(const char *text, int room);

/* Draws the text as label_measure breaks it, and returns the number of rows that it took of the
 * area. */
int label_wrap(Canvas *canvas, Rect area, const char *text, Pen pen);

typedef struct {
    char text[16];
} TimeText;

/* "m:ss.t", rounded down. */
TimeText label_time(int ticks);

#endif
