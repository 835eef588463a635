#include "random_edits.h"

#include "edit/definition.h"
#include "edit/waypoints.h"

#include <string.h>

typedef enum {
    PUT,
    LINE,
    BOX,
    FRAME,
    FILL,
    START,
    PLACE,
    SET,
    ROUTE,
    PASTE,
    RESHAPE,
    KEY,
    KINDS
} EditKind;

static int below(Random *random, int count)
{
    return (int)random_between(random, 0, count - 1);
}

static void draw(Document *document, Block shape)
{
    grid_write(document, &shape);
    block_free(&shape);
}

/* Within the span, lest the map soon be all one tile. */
static void fill(Document *document, Span span, char glyph)
{
    Block part = grid_read(document, span);
    draw(document, block_flood(&part, span.first, glyph));
    block_free(&part);
}

static bool place(Document *document, const char *definition, Cell cell, Error *error)
{
    char letter = thing_letter(document, definition, '\0', error);
    if (letter)
        grid_put(document, cell, letter);
    return letter;
}

static bool set(Document *document, Cell cell, Random *random, Error *error)
{
    static const char *const VALUES[] = {"3", "a \"b\" \\ é", "", NULL};
    char *definition = memory_string("guard facing=left");
    bool placed = place(document, definition, cell, error);
    definition_set(&definition, "prompt", VALUES[below(random, COUNT_OF(VALUES))]);
    bool done = placed && thing_redefine(document, cell, definition, below(random, 2), error);
    free(definition);
    return done;
}

static bool paste(Document *document, const Catalog *catalog, Span span, Random *random,
                  Error *error)
{
    Clip clip = {0};
    clip_copy(&clip, document, span);
    clip_mirror(&clip, catalog, below(random, 2));
    clip.block.corner.column += below(random, 20);
    bool pasted = clip_paste(&clip, document, error);
    clip_free(&clip);
    return pasted;
}

/* The map keeps near the size that it was given. */
static void reshape(Document *document, Span span, Cell size, bool across)
{
    Cell now = grid_size(document);
    if (across)
        (now.column > size.column ? grid_delete_columns : grid_insert_columns)(document, span);
    else
        (now.row > size.row ? grid_delete_rows : grid_insert_rows)(document, span);
}

static void set_key(Document *document, Random *random)
{
    const char *value = below(random, 3) ? (char[]){(char)('1' + below(random, 9)), '\0'} : NULL;
    if (below(random, 2))
        section_set(document, SECTION_TOP, below(random, 2) ? "name" : "pebbles", value);
    else
        section_set(document, SECTION_PHYSICS, "run_speed", value);
}

void random_edit(Document *document, const Catalog *catalog, Cell size, Random *random)
{
    static const char GLYPHS[] = "  #-=%^\"*$!>12";
    Cell from, to;
    from.column = below(random, size.column);
    from.row = below(random, size.row);
    to.column = from.column + below(random, 12);
    to.row = from.row + below(random, 4);
    Span span = {from, to};
    char glyph = GLYPHS[below(random, (int)strlen(GLYPHS))];
    Error error;
    bool done = true;
    document_begin_step(document, from);
    switch ((EditKind)below(random, KINDS)) {
    case PUT: grid_put(document, from, glyph); break;
    case LINE: draw(document, block_line(from, to, glyph)); break;
    case BOX: draw(document, block_box(span, glyph)); break;
    case FRAME: draw(document, block_frame(span, glyph)); break;
    case FILL: fill(document, span, glyph); break;
    case START: thing_put_start(document, from); break;
    case PLACE:
        done = place(document, below(random, 2) ? "lever" : "platform dx=4", from, &error);
        break;
    case SET: done = set(document, from, random, &error); break;
    case ROUTE:
        done = place(document, "guard", from, &error) &&
               waypoints_set_route(document, from, &(CellList){&to, 1}, &error);
        break;
    case PASTE: done = paste(document, catalog, span, random, &error); break;
    case RESHAPE: reshape(document, span, size, below(random, 2)); break;
    default: set_key(document, random);
    }
    if (!done)
        document_abandon_step(document);
}
