/* Small changes to the screen, in fewer bytes than ncurses would send.
 *
 * A shift moves a whole row sideways by deleting or inserting a few characters. ncurses sees that
 * only when nothing else in the row has changed, which in a scrolling game is never.
 *
 * Patches then repair the cells that still differ, a colour at a time. ncurses goes row by row, so
 * a moving cone costs it two changes of colour in each row, and each change thousands of
 * instructions. It is still the better at large changes, and at wide glyphs. */
#ifndef GULCH_TERM_PATCH_H
#define GULCH_TERM_PATCH_H

#include "base/memory.h"
#include "term/squeeze.h"

#include <stdint.h>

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

/* The number of cells to delete at the start of the row `before`, or if negative to insert there,
 * that leaves the least to write to make it `after`. 0 if no shift pays for itself. Cells are
 * anything that is equal when they look alike. `likely` is tried first, and wins a tie. */
int patch_find_shift(const uint32_t *before, const uint32_t *after, int columns, int likely);

#endif
