/* Repairs a few cells of the screen, a colour at a time.
 *
 * ncurses goes row by row, so a moving cone costs it two changes of colour in each row, and each
 * change thousands of instructions. It is still the better at large changes, and at wide glyphs. */
#ifndef GULCH_TERM_PATCH_H
#define GULCH_TERM_PATCH_H

#include "base/memory.h"
#include "term/squeeze.h"

/* A printable ASCII glyph, anywhere but in the screen's last cell. */
typedef struct {
    int row, column;
    char glyph;
    Rendition rendition;
} Patch;

typedef LIST(Patch) PatchList;

/* Sends the patches, which are in reading order, and empties the list. It assumes nothing about
 * where the cursor is, and leaves it anywhere. */
void patch_send(PatchList *patches, int columns, Squeezer *squeezer, Buffer *output);

#endif
