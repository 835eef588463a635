#include "screens/editor/overview.h"

#include "screens/editor/glyphs.h"

#include <string.h>

enum { MOST_COLUMNS = 38, MOST_ROWS = 6 };

/* The cells of the map that one of the overview's stands for. */
static Cell scale_of(Cell size)
{
    return (Cell){size.column / MOST_COLUMNS + 1, size.row / MOST_ROWS + 1};
}

/* Of the things in one patch, it shows the one that ranks highest. */
static int rank_of(char glyph)
{
    static const char RANKS[] = "$!a>@";
    const char *found = strchr(RANKS, glyph_is_letter(glyph) ? 'a' : glyph);
    return found ? 1 + (int)(found - RANKS) : 0;
}

static char sum_up(const Block *map, Cell corner, Cell scale)
{
    static const char SHADES[] = " ..:#";
    Block patch = {corner, int_min(scale.column, map->columns - corner.column),
                   int_min(scale.row, map->rows - corner.row)};
    char best = ' ';
    int filled = 0;
    BLOCK_EACH (cell, &patch) {
        char glyph = *block_at(map, cell);
        filled += glyph != ' ';
        if (glyph != ' ' && glyph != '#' && rank_of(glyph) > rank_of(best))
            best = glyph;
    }
    if (best != ' ' || !filled)
        return best;
    return SHADES[int_ceil(4.0 * filled / (patch.columns * patch.rows))];
}

static void hide_letter(Block *map, Cell cell)
{
    if (block_contains(map, cell))
        *block_at(map, cell) = '#';
}

Block overview_of(const Document *document, const Level *level)
{
    Block map = grid_read_all(document);
    /* Their letters would crowd out the enemies'. */
    for (int i = 0; level && i < level->gates.count; i++)
        hide_letter(&map, level->gates.items[i].cell);
    for (int i = 0; level && i < level->signs.count; i++)
        hide_letter(&map, level->signs.items[i].cell);
    Cell scale = scale_of((Cell){map.columns, map.rows});
    Cell last = {(map.columns - 1) / scale.column, (map.rows - 1) / scale.row};
    Block overview = block_box((Span){{0, 0}, last}, ' ');
    BLOCK_EACH (cell, &overview)
        *block_at(&overview, cell) =
            sum_up(&map, (Cell){cell.column * scale.column, cell.row * scale.row}, scale);
    block_free(&map);
    return overview;
}

void overview_draw(Editor *editor, Canvas *canvas)
{
    const Block *overview = &editor->overview;
    Rect window = editor_window(editor), *area = &editor->overview_area;
    Cell scale = scale_of(editor->size);
    bool is_left = editor->cursor.column - window.left >= window.columns - overview->columns - 2 &&
                   editor->cursor.row - window.top <= overview->rows;
    if (editor->drag != DRAG_OVERVIEW)
        *area = (Rect){is_left ? 1 : window.columns - overview->columns - 1, EDITOR_TOP_ROWS,
                       overview->columns, overview->rows};
    Rect sides = rect_grow(*area, 1, 0);
    Ink frame = ink_of(PEN_FAINT, PAPER_PANEL);
    canvas_fill(canvas, sides, '|', frame);
    canvas_fill(canvas, (Rect){sides.left, sides.top + sides.rows, sides.columns, 1}, '-', frame);
    BLOCK_EACH (cell, overview) {
        char glyph = *block_at(overview, cell);
        bool is_shown = rect_contains(window, cell.column * scale.column + scale.column / 2,
                                      cell.row * scale.row + scale.row / 2);
        bool has_cursor = cell_equal(
            cell, (Cell){editor->cursor.column / scale.column, editor->cursor.row / scale.row});
        Pen pen = has_cursor ? PEN_SELECTED : rank_of(glyph) ? glyph_pen(glyph) : PEN_FAINT;
        canvas_put(canvas, area->left + cell.column, area->top + cell.row, (uint32_t)glyph,
                   ink_of(pen, is_shown ? PAPER_LIGHT : PAPER_PANEL));
    }
}

Cell overview_cell(const Editor *editor, int column, int row)
{
    Rect area = editor->overview_area;
    Cell scale = scale_of(editor->size);
    column = int_clamp(column - area.left, 0, area.columns - 1);
    row = int_clamp(row - area.top, 0, area.rows - 1);
    return (Cell){column * scale.column + scale.column / 2, row * scale.row + scale.row / 2};
}
