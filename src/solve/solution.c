#include "solve/solve.h"

static char glyph_at(const Solution *solution, const Level *level, Cell cell)
{
    int index = cell.row * level->columns + cell.column;
    Tile tile = level->tiles[index];
    if (cell_equal(cell, level->start))
        return '@';
    if (cell_equal(cell, solution->closest) && tile != TILE_EXIT && tile != TILE_GEM)
        return SOLVE_CLOSEST;
    if (tile == TILE_AIR && solution->reached[index])
        return SOLVE_REACHED;
    return TILE_TYPES[tile].glyph;
}

void solution_draw(const Solution *solution, const Level *level, Buffer *out)
{
    char *line = memory_zeroed((size_t)level->columns, 1);
    for (int row = 0; row < level->rows; row++) {
        size_t length = 0;
        for (int column = 0; column < level->columns; column++) {
            line[column] = glyph_at(solution, level, (Cell){column, row});
            length = line[column] == ' ' ? length : (size_t)column + 1;
        }
        buffer_add(out, line, length);
        buffer_puts(out, "\n");
    }
    free(line);
}

void solution_free(Solution *solution)
{
    LIST_FREE(solution->buttons);
    free(solution->reached);
    solution->reached = NULL;
}
