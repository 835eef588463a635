#include "term/shift.h"

#include <limits.h>
#include <stdlib.h>

/* Rough prices in bytes. A run of cells starts with a move of the cursor, and often a colour. */
enum { CELL_COST = 1, RUN_COST = 10, SHIFT_COST = 5 };

/* Gives up at `limit`. */
static int repair_cost(const uint32_t *before, const uint32_t *after, int columns, int shift,
                       int limit)
{
    /* The cells that slide in at one end all need writing. */
    int first = shift < 0 ? -shift : 0, end = shift > 0 ? columns - shift : columns;
    int cost = shift ? SHIFT_COST + RUN_COST + abs(shift) * CELL_COST : 0;
    for (int column = first, run_end = shift < 0 ? first : -1; cost < limit && column < end;
         column++) {
        if (before[column + shift] == after[column])
            continue;
        cost += column == run_end ? CELL_COST : RUN_COST + CELL_COST;
        run_end = column + 1;
    }
    return cost;
}

int shift_find(const uint32_t *before, const uint32_t *after, int columns, int likely)
{
    /* The lower the first cost, the sooner the others are given up. */
    int best = likely, least = repair_cost(before, after, columns, likely, INT_MAX);
    for (int i = 0; i <= 2 * SHIFT_MOST_COLUMNS; i++) {
        int shift = i % 2 ? i / 2 + 1 : -i / 2;
        int cost = shift == likely ? least : repair_cost(before, after, columns, shift, least);
        if (cost < least) {
            least = cost;
            best = shift;
        }
    }
    return best;
}
