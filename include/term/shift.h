/* Finds how far a row of the picture has slid sideways.
 *
 * Deleting or inserting a few characters moves a whole row for the price of one sequence. ncurses
 * sees that only when nothing else in the row has changed, which in a scrolling game is never. */
#ifndef GULCH_TERM_SHIFT_H
#define GULCH_TERM_SHIFT_H

#include <stdint.h>

enum { SHIFT_MOST_COLUMNS = 4 };

/* The number of cells to delete at the start of the row `before`, or if negative to insert there,
 * that leaves the least to write to make it `after`. 0 if no shift pays for itself. Cells are
 * anything that is equal when they look alike. `likely` is tried first, and wins a tie. */
int shift_find(const uint32_t *before, const uint32_t *after, int columns, int likely);

#endif
