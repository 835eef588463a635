#include "edit/block.h"

#include <string.h>

static size_t area(const Block *block)
{
    return (size_t)block->columns * (size_t)block->rows;
}

Span span_between(Cell a, Cell b)
{
    return (Span){{int_min(a.column, b.column), int_min(a.row, b.row)},
                  {int_max(a.column, b.column), int_max(a.row, b.row)}};
}

Block block_box(Span span, char glyph)
{
    Block block = {span.first, span.last.column - span.first.column + 1,
                   span.last.row - span.first.row + 1};
    block.glyphs = memset(memory_resize(NULL, area(&block)), glyph, area(&block));
    return block;
}

Block block_frame(Span span, char glyph)
{
    Block block = block_box(span, glyph);
    for (int row = span.first.row + 1; block.columns > 2 && row < span.last.row; row++)
        memset(block_at(&block, (Cell){span.first.column + 1, row}), 0, (size_t)block.columns - 2);
    return block;
}

int line_steps(Cell from, Cell to)
{
    return int_max(abs(to.column - from.column), abs(to.row - from.row));
}

Cell line_cell(Cell from, Cell to, int step)
{
    double part = (double)step / int_max(line_steps(from, to), 1);
    return (Cell){from.column + int_round(part * (to.column - from.column)),
                  from.row + int_round(part * (to.row - from.row))};
}

Block block_line(Cell from, Cell to, char glyph)
{
    Block block = block_box(span_between(from, to), '\0');
    for (int step = 0; step <= line_steps(from, to); step++)
        *block_at(&block, line_cell(from, to, step)) = glyph;
    return block;
}

Block block_flood(const Block *map, Cell start, char glyph)
{
    static const Cell SIDES[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    Block block = {map->corner, map->columns, map->rows, memory_zeroed(area(map), 1)};
    CellList waiting = {0};
    if (block_contains(map, start))
        *block_at(&block, LIST_PUSH(waiting, start)) = glyph;
    while (waiting.count) {
        Cell cell = waiting.items[--waiting.count];
        for (int i = 0; i < COUNT_OF(SIDES); i++) {
            Cell next = {cell.column + SIDES[i].column, cell.row + SIDES[i].row};
            if (block_get(map, next) == block_get(map, start) && !*block_at(&block, next))
                *block_at(&block, LIST_PUSH(waiting, next)) = glyph;
        }
    }
    LIST_FREE(waiting);
    return block;
}

int block_count(const Block *block, char glyph)
{
    int count = 0;
    for (size_t i = 0; i < area(block); i++)
        count += block->glyphs[i] == glyph;
    return count;
}

bool block_find(const Block *block, char glyph, Cell *cell)
{
    const char *found = area(block) ? memchr(block->glyphs, glyph, area(block)) : NULL;
    if (found) {
        int index = (int)(found - block->glyphs);
        *cell = (Cell){block->corner.column + index % block->columns,
                       block->corner.row + index / block->columns};
    }
    return found != NULL;
}

void block_mirror(Block *block, bool across)
{
    Cell sum = {2 * block->corner.column + block->columns - 1,
                2 * block->corner.row + block->rows - 1};
    BLOCK_EACH (cell, block) {
        char *here = block_at(block, cell), glyph = *here;
        char *there = block_at(block, across ? (Cell){sum.column - cell.column, cell.row}
                                             : (Cell){cell.column, sum.row - cell.row});
        if (here < there) {
            *here = *there;
            *there = glyph;
        }
    }
}

void block_free(Block *block)
{
    free(block->glyphs);
    *block = (Block){0};
}
