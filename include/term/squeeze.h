/* Shortens what ncurses writes, without changing the picture.
 *
 * ncurses spells out both colours and every attribute at each change, which is most of a frame.
 * This sends only the part that differs, and only when a cell is about to show it: a blank needs no
 * foreground. It also writes out the repeat sequence, which some clients garble.
 *
 * For a direct-colour terminal ncurses writes colour N as red 0, green 0 and blue N. That is sent
 * as colour N of 256, which such terminals have too, in fewer bytes than its red, green and blue.
 */
#ifndef GULCH_TERM_SQUEEZE_H
#define GULCH_TERM_SQUEEZE_H

#include "base/buffer.h"

#include <stdbool.h>

/* A colour is its number plus 1, or 0 for the terminal's own. */
typedef struct {
    int foreground, background;
    bool bold, dim, reverse;
} Rendition;

/* Zeroed for a terminal whose rendition has just been reset. */
typedef struct {
    Rendition wanted, sent;
} Squeezer;

/* `bytes` holds whole sequences. */
void squeeze(Squeezer *squeezer, const char *bytes, size_t length, Buffer *output);

/* Adds a glyph that does not come from ncurses, and leaves what ncurses wants as it is. */
void squeeze_glyph(Squeezer *squeezer, Rendition rendition, char glyph, Buffer *output);

#endif
