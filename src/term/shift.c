#include "term/shift.h"

#include <limits.h>
#include <stdbool.h>

/* Rough prices in bytes. A run of cells starts with a move of the cursor, and often a colour. */
enum { CELL_COST = 1, RUN_COST = 10, SHIFT_COST = 5 };

/* Gives up at `limit`. */
static int repair_cost(const uint32_t *before, const uint32_t *after, int columns, int shift,
                       int limit)
{
    int cost = shift ? SHIFT_COST : 0;
    bool in_run = false;
    for (int column = 0; column < columns && cost < limit; column++) {
        int source = column + shift;
        bool differs = source < 0 || source >= columns || before[source] != after[column];
        if (differs)
            cost += in_run ? CELL_COST : RUN_COST + CELL_COST;
        in_run = differs;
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
