#include "edit/things.h"

#include "data/legend.h"
#include "edit/definition.h"

#include <ctype.h>
#include <string.h>

const char LETTERS[LEVEL_LETTERS + 1] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* From the best way to have a letter to the worst. */
typedef enum { FIT_SAME, FIT_LIKED, FIT_NEW, FIT_UNUSED, FIT_NONE } Fit;

static Fit fit_of(const Document *document, const Block *map, char letter, const char *definition,
                  char liked)
{
    char *own = letter_definition(document, letter);
    Fit fit = letter == liked ? FIT_LIKED : own ? FIT_UNUSED : FIT_NEW;
    if (own && strcmp(own, definition) == 0)
        fit = FIT_SAME;
    else if (block_find(map, letter, &(Cell){0}))
        fit = FIT_NONE;
    free(own);
    return fit;
}

char thing_letter(Document *document, const char *definition, char liked, Error *error)
{
    int initial = (unsigned char)*definition;
    /* The first letters of its name are the easiest to remember. */
    char *order = string_format("%c%c%c%.4s%s", liked ? liked : ' ', tolower(initial),
                                toupper(initial), definition, LETTERS);
    Block map = grid_read_all(document);
    char chosen = '\0';
    Fit best = FIT_NONE;
    for (const char *letter = order; *letter && best != FIT_SAME; letter++) {
        bool is_letter = legend_index((unsigned char)*letter) >= 0;
        Fit fit = is_letter ? fit_of(document, &map, *letter, definition, liked) : FIT_NONE;
        if (fit < best) {
            best = fit;
            chosen = *letter;
        }
    }
    block_free(&map);
    free(order);
    if (chosen)
        letter_define(document, chosen, definition);
    else
        error_set(error, (Place){0}, "all %d letters are on the map (make some things alike)",
                  LEVEL_LETTERS);
    return chosen;
}

/* Its cells, as that glyph. */
static Block cells_of(const Document *document, const Block *map, Cell cell, char glyph)
{
    return letter_is(document, block_get(map, cell), "gate") ? block_flood(map, cell, glyph)
                                                             : block_box((Span){cell, cell}, glyph);
}

int thing_twins(const Document *document, Cell cell)
{
    Block map = grid_read_all(document);
    char letter = grid_get(document, cell);
    Block own = cells_of(document, &map, cell, letter);
    int twins = block_count(&map, letter) - block_count(&own, letter);
    block_free(&own);
    block_free(&map);
    return twins;
}

bool thing_redefine(Document *document, Cell cell, const char *definition, bool twins_too,
                    Error *error)
{
    char letter = grid_get(document, cell);
    if (twins_too || !thing_twins(document, cell)) {
        letter_define(document, letter, definition);
        return true;
    }
    letter = thing_letter(document, definition, letter, error);
    if (!letter)
        return false;
    Block map = grid_read_all(document), own = cells_of(document, &map, cell, letter);
    grid_write(document, &own);
    block_free(&own);
    block_free(&map);
    return true;
}

void thing_put_start(Document *document, Cell cell)
{
    Block map = grid_read_all(document);
    for (Cell old; block_find(&map, '@', &old); *block_at(&map, old) = ' ')
        if (!cell_equal(old, cell))
            grid_lift(document, old);
    grid_put(document, cell, '@');
    block_free(&map);
}
