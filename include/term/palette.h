/* Inks as curses attributes. Colour pairs are made as they are first needed. */
#ifndef GULCH_TERM_PALETTE_H
#define GULCH_TERM_PALETTE_H

#include "view/ink.h"

#include <curses.h>

enum { PALETTE_MOST_PAIRS = 256 }; /* all that a chtype can name */

typedef struct {
    int colors; /* 256, 8 or 0 */
    bool dims;  /* dim pens are shown so */
    struct {
        short foreground, background;
    } pairs[PALETTE_MOST_PAIRS];
    int pair_count;
    bool exhausted;             /* some ink had to do without its colours */
    chtype cells[INK_COUNT][2]; /* attributes for a glyph and for a blank, plus 1; 0 until made */
} Palette;

/* Call after newterm. */
void palette_init(Palette *palette, bool color);

/* Frees every pair for another use, so the whole screen must be drawn again. */
void palette_clear(Palette *palette);

chtype palette_make(Palette *palette, Ink ink, bool blank);

/* Blanks that look alike get the same attributes, whatever their pens. */
static inline chtype palette_attributes(Palette *palette, Ink ink, bool blank)
{
    chtype made = palette->cells[ink][blank];
    return made ? made - 1 : palette_make(palette, ink, blank);
}

#endif
