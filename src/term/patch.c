#include "term/patch.h"

#include <limits.h>
#include <string.h>

#define SHORT_MOVES_DOWN "\n\n\n"
#define SHORT_MOVES_LEFT "\b\b\b"

enum { LOST = -1 };

typedef struct {
    int row, column; /* the row may be LOST */
} Cursor;

/* Much quicker than printf, which would be most of the work here. */
static void add_number(Buffer *output, int number, char after)
{
    char text[16], *start = text + sizeof text;
    *--start = after;
    for (; number; number /= 10)
        *--start = (char)('0' + number % 10);
    buffer_add(output, start, (size_t)(text + sizeof text - start));
}

static void move_cursor(Cursor from, Cursor to, Buffer *output)
{
    int down = to.row - from.row, right = to.column - from.column;
    bool near = from.row != LOST && down >= 0 && down <= (int)strlen(SHORT_MOVES_DOWN);
    if (near && right <= 0 && -right <= (int)strlen(SHORT_MOVES_LEFT)) {
        buffer_add(output, SHORT_MOVES_DOWN, (size_t)down);
        buffer_add(output, SHORT_MOVES_LEFT, (size_t)-right);
    } else if (near && down <= 2) {
        buffer_add(output, SHORT_MOVES_DOWN, (size_t)down);
        buffer_add(output, "\033[", 2);
        add_number(output, abs(right) > 1 ? abs(right) : 0, right > 0 ? 'C' : 'D');
    } else {
        buffer_add(output, "\033[", 2);
        add_number(output, to.row + 1, ';');
        add_number(output, to.column + 1, 'H');
    }
}

/* A blank shows only its background. */
static bool can_show(Rendition rendition, const Patch *patch)
{
    const Rendition *own = &patch->rendition;
    bool blank = patch->glyph == ' ' && !own->reverse;
    return own->background == rendition.background && own->reverse == rendition.reverse &&
           (blank || own->foreground == rendition.foreground);
}

/* The rendition of the first patch with a glyph on the background that is set, or else of the first
 * of all. */
static Rendition next_rendition(const PatchList *patches, Rendition last)
{
    const Patch *first = NULL;
    LIST_EACH (const Patch, patch, *patches) {
        if (patch->glyph != ' ' && patch->rendition.background == last.background)
            return patch->rendition;
        if (!first && patch->glyph != ' ')
            first = patch;
    }
    return (first ? first : patches->items)->rendition;
}

void patch_send(PatchList *patches, int columns, Squeezer *squeezer, Buffer *output)
{
    Cursor cursor = {LOST};
    for (Rendition rendition = squeezer->sent;; rendition = next_rendition(patches, rendition)) {
        int kept = 0;
        LIST_EACH (Patch, patch, *patches) {
            if (!can_show(rendition, patch)) {
                patches->items[kept++] = *patch;
                continue;
            }
            if (patch->row != cursor.row || patch->column != cursor.column)
                move_cursor(cursor, (Cursor){patch->row, patch->column}, output);
            squeeze_glyph(squeezer, patch->rendition, patch->glyph, output);
            /* Terminals differ in where the last column leaves the cursor. */
            cursor = (Cursor){patch->column + 1 < columns ? patch->row : LOST, patch->column + 1};
        }
        patches->count = kept;
        if (!kept)
            return;
    }
}

enum { SHIFT_MOST_COLUMNS = 4 };

/* Rough prices in bytes, for choosing a shift. A run of cells starts with a move of the cursor, and
 * often a colour. */
enum { CELL_COST = 1, RUN_COST = 10, SHIFT_COST = 5 };

/* The bytes that it takes to make `before` into `after` with that shift; counting stops at `limit`.
 */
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

int patch_find_shift(const uint32_t *before, const uint32_t *after, int columns, int likely)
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
