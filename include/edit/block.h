/* A rectangle of glyphs at some place on a map, and the shapes that can be drawn as one.
 *
 * A glyph of NUL is clear: it leaves what is under it. Every Block is the caller's to free. */
#ifndef GULCH_EDIT_BLOCK_H
#define GULCH_EDIT_BLOCK_H

#include "sim/level.h"

typedef struct {
    Cell corner; /* its top left */
    int columns, rows;
    char *glyphs; /* row by row */
} Block;

#define BLOCK_EACH(cell, block)                                                                    \
    for (Cell cell = (block)->corner;                                                              \
         (block)->columns && cell.row < (block)->corner.row + (block)->rows;                       \
         cell = block_next(block, cell))

static inline Cell block_next(const Block *block, Cell cell)
{
    return cell.column + 1 < block->corner.column + block->columns
               ? (Cell){cell.column + 1, cell.row}
               : (Cell){block->corner.column, cell.row + 1};
}

static inline bool block_contains(const Block *block, Cell cell)
{
    int column = cell.column - block->corner.column, row = cell.row - block->corner.row;
    return column >= 0 && column < block->columns && row >= 0 && row < block->rows;
}

/* The cell must be in the block. */
static inline char *block_at(const Block *block, Cell cell)
{
    return block->glyphs + (ptrdiff_t)(cell.row - block->corner.row) * block->columns +
           cell.column - block->corner.column;
}

/* Clear beyond the block. */
static inline char block_get(const Block *block, Cell cell)
{
    return (char)(block_contains(block, cell) ? *block_at(block, cell) : 0);
}

/* The least span that holds both. */
Span span_between(Cell a, Cell b);

Block block_box(Span span, char glyph);
Block block_frame(Span span, char glyph);
Block block_line(Cell from, Cell to, char glyph);

/* The cells of `map` that are like the one at `start` and joined to it by their sides. */
Block block_flood(const Block *map, Cell start, char glyph);

/* The cell that is so many steps along block_line, which has line_steps after its first. */
Cell line_cell(Cell from, Cell to, int step);
int line_steps(Cell from, Cell to);

int block_count(const Block *block, char glyph);

/* The first in reading order. False if there is none. */
bool block_find(const Block *block, char glyph, Cell *cell);

/* Swaps left and right, or top and bottom. */
void block_mirror(Block *block, bool across);
void block_free(Block *block);

#endif
