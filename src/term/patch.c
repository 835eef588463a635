#include "term/patch.h"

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

/* Of the first patch with a glyph on the background that is set, or else of the first of all. */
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
