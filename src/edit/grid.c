#include "edit/grid.h"

#include "edit/definition.h"
#include "edit/sections.h"

#include <string.h>

/* Cuts one character off the row. Past its end that is empty. */
static Piece cut_cell(Piece *row)
{
    const char *start = row->start;
    row->start += start < row->end;
    while (row->start < row->end && (*start & 0x80) && (*row->start & 0xc0) == 0x80)
        row->start++;
    return (Piece){start, row->start};
}

static Piece cut_cells(Piece *row, int count)
{
    const char *start = row->start;
    for (; count > 0 && row->start < row->end; count--)
        cut_cell(row);
    return (Piece){start, row->start};
}

static char glyph_of(Piece cell)
{
    if (cell.start == cell.end)
        return ' ';
    return (char)(*cell.start >= ' ' && *cell.start <= '~' ? *cell.start : '?');
}

static void add_piece(Buffer *out, Piece piece)
{
    buffer_add(out, piece.start, (size_t)(piece.end - piece.start));
}

/* `start` is the line of row 0, or -1. */
static Piece row_at(const Document *document, int start, int row)
{
    static const char NOTHING[] = "";
    bool exists = start >= 0 && row >= 0 && start + row < document_lines(document);
    return exists ? document_line(document, start + row) : (Piece){NOTHING, NOTHING};
}

Cell grid_size(const Document *document)
{
    Cell size = {0, 0};
    int start = section_start(document, SECTION_MAP);
    for (int row = 0; start >= 0 && start + row < document_lines(document); row++) {
        int columns = 0;
        for (Piece rest = row_at(document, start, row); rest.start < rest.end; columns++)
            cut_cell(&rest);
        if (columns)
            size = (Cell){int_max(size.column, columns), row + 1};
    }
    return (Cell){int_min(size.column, LEVEL_MAX_COLUMNS), int_min(size.row, LEVEL_MAX_ROWS)};
}

Block grid_read(const Document *document, Span span)
{
    Block block = block_box(span, ' ');
    int start = section_start(document, SECTION_MAP), first = int_max(span.first.column, 0);
    for (Cell cell = span.first; cell.row <= span.last.row; cell.row++) {
        Piece rest = row_at(document, start, cell.row);
        cut_cells(&rest, first);
        for (cell.column = first; cell.column <= span.last.column && rest.start < rest.end;
             cell.column++)
            *block_at(&block, cell) = glyph_of(cut_cell(&rest));
    }
    return block;
}

Block grid_read_all(const Document *document)
{
    Cell size = grid_size(document);
    return grid_read(document, (Span){{0, 0}, {size.column - 1, size.row - 1}});
}

char grid_get(const Document *document, Cell cell)
{
    Block block = grid_read(document, (Span){cell, cell});
    char glyph = *block.glyphs;
    block_free(&block);
    return glyph;
}

/* Frees the text. */
static void set_row(Document *document, int start, int row, Buffer *text)
{
    while (text->length && text->data[text->length - 1] == ' ')
        text->length--;
    while (text->length && start + row >= document_lines(document))
        document_insert_line(document, document_lines(document), "");
    if (start + row < document_lines(document))
        document_set_line(document, start + row, text);
    buffer_free(text);
}

static void write_row(Document *document, int start, const Block *block, int row)
{
    Piece rest = row_at(document, start, row);
    Buffer text = {0};
    const char *kept = rest.start; /* from here up to the rest, all is as it was */
    int end = int_min(block->corner.column + block->columns, LEVEL_MAX_COLUMNS);
    for (int column = 0; column < end; column++) {
        Piece old = cut_cell(&rest);
        char glyph = block_get(block, (Cell){column, row});
        if (old.start < old.end && (!glyph || glyph == glyph_of(old)))
            continue;
        add_piece(&text, (Piece){kept, old.start});
        buffer_add(&text, glyph ? &glyph : " ", 1);
        kept = old.end;
    }
    add_piece(&text, (Piece){kept, rest.end});
    set_row(document, start, row, &text);
}

void grid_write(Document *document, const Block *block)
{
    int start = section_make(document, SECTION_MAP);
    int end = int_min(block->corner.row + block->rows, LEVEL_MAX_ROWS);
    for (int row = int_max(block->corner.row, 0); row < end; row++)
        write_row(document, start, block, row);
}

void grid_put(Document *document, Cell cell, char glyph)
{
    grid_write(document, &(Block){cell, 1, 1, &glyph});
}

void grid_lift(Document *document, Cell cell)
{
    char grass = TILE_TYPES[TILE_GRASS].glyph;
    bool in_grass = grid_get(document, (Cell){cell.column - 1, cell.row}) == grass &&
                    grid_get(document, (Cell){cell.column + 1, cell.row}) == grass;
    grid_put(document, cell, TILE_TYPES[in_grass ? TILE_GRASS : TILE_AIR].glyph);
}

static bool stretches(const Document *document, char glyph)
{
    Tile tile = tile_for_glyph((unsigned char)glyph);
    if (tile == TILE_COUNT)
        return letter_is(document, glyph, "gate");
    return tile != TILE_GEM && tile != TILE_CHECKPOINT && tile != TILE_EXIT;
}

/* What fills a gap between two cells. At the map's edge, `before` is clear. */
static char bridge(const Document *document, char before, char after)
{
    return (char)((!before || before == after) && stretches(document, after) ? after : ' ');
}

void grid_insert_columns(Document *document, Span span)
{
    Block map = grid_read_all(document);
    int start = section_start(document, SECTION_MAP), at = span.first.column;
    int count = int_min(span.last.column + 1 - at, LEVEL_MAX_COLUMNS - map.columns);
    for (int row = 0; row < map.rows && at < map.columns; row++) {
        char glyph = bridge(document, block_get(&map, (Cell){at - 1, row}),
                            block_get(&map, (Cell){at, row}));
        Piece rest = row_at(document, start, row);
        Buffer text = {0};
        add_piece(&text, cut_cells(&rest, at));
        for (int i = 0; i < count; i++)
            buffer_add(&text, &glyph, 1);
        add_piece(&text, rest);
        set_row(document, start, row, &text);
    }
    block_free(&map);
}

void grid_insert_rows(Document *document, Span span)
{
    Block map = grid_read_all(document);
    int start = section_start(document, SECTION_MAP), at = span.first.row;
    int count = int_min(span.last.row + 1 - at, LEVEL_MAX_ROWS - map.rows);
    for (int i = 0; i < count && at < map.rows; i++) {
        Buffer text = {0};
        /* Above the top row is the sky, which a roof does not grow into. */
        for (int column = 0; at > 0 && column < map.columns; column++)
            buffer_add(&text,
                       &(char){bridge(document, block_get(&map, (Cell){column, at - 1}),
                                      block_get(&map, (Cell){column, at}))},
                       1);
        document_insert_line(document, start + at, "");
        set_row(document, start, at, &text);
    }
    block_free(&map);
}

void grid_delete_columns(Document *document, Span span)
{
    int start = section_start(document, SECTION_MAP), rows = grid_size(document).row;
    for (int row = 0; row < rows; row++) {
        Piece rest = row_at(document, start, row);
        Buffer text = {0};
        add_piece(&text, cut_cells(&rest, span.first.column));
        cut_cells(&rest, span.last.column + 1 - span.first.column);
        add_piece(&text, rest);
        set_row(document, start, row, &text);
    }
}

void grid_delete_rows(Document *document, Span span)
{
    int start = section_start(document, SECTION_MAP);
    for (int row = span.last.row; start >= 0 && row >= span.first.row; row--)
        if (start + row < document_lines(document))
            document_remove_line(document, start + row);
}
