#include "view/backdrop.h"

#include "view/ornaments.h"
#include "view/sky.h"

#include <string.h>

/* Half the width of the narrowest roof, and of the widest hole in one. */
enum { ROOF_REACH = 6, HOLE_REACH = 10 };

/* Gives each column the highest or the lowest of the rows within reach. */
static void spread(int16_t *rows, int columns, int reach, int (*pick)(int, int))
{
    int16_t before[LEVEL_MAX_COLUMNS];
    memcpy(before, rows, (size_t)columns * sizeof *rows);
    for (int column = 0; column < columns; column++)
        for (int at = column - reach; at <= column + reach; at++)
            rows[column] = (int16_t)pick(rows[column], before[int_clamp(at, 0, columns - 1)]);
}

/* The first row of the column, from `row` down, that is rock or that is not. */
static int find_row(const Level *level, int column, int row, bool rock)
{
    while (row < level->rows && (level->tiles[row * level->columns + column] == TILE_ROCK) != rock)
        row++;
    return row;
}

/* The wall starts at the top of wide rock. In a hole it starts level with the ceilings on both
 * sides, so a mere pit has none. */
static void find_roofline(Roofline *roofline, const Level *level)
{
    int16_t *tops = roofline->rows, ceilings[LEVEL_MAX_COLUMNS];
    for (int column = 0; column < level->columns; column++) {
        tops[column] = (int16_t)find_row(level, column, 0, true);
        ceilings[column] = (int16_t)find_row(level, column, tops[column], false);
    }
    spread(tops, level->columns, ROOF_REACH, int_max);
    spread(tops, level->columns, ROOF_REACH, int_min);
    spread(ceilings, level->columns, ROOF_REACH, int_max);
    spread(ceilings, level->columns, ROOF_REACH + HOLE_REACH, int_min);
    spread(ceilings, level->columns, HOLE_REACH, int_max);
    for (int column = 0; column < level->columns; column++)
        tops[column] = (int16_t)int_min(tops[column], ceilings[column]);
    roofline->known = true;
}

/* On the canvas. */
static int wall_top(const Stage *stage, const Roofline *roofline, int column)
{
    const Level *level = stage->world->level;
    int row = roofline->rows[int_clamp(stage->window.left + column, 0, level->columns - 1)];
    return row < level->rows ? int_max(row - stage->window.top, 0) : stage->window.rows;
}

/* Bare outlines could be taken for the map, so they keep to the top, clear of the player. */
static void draw_sky(const Stage *stage, int drift)
{
    const Level *level = stage->world->level;
    Canvas part =
        stage->shaded ? *stage->canvas : canvas_rows(stage->canvas, 0, stage->canvas->rows / 2);
    if (!stage->shaded)
        canvas_fill(stage->canvas, canvas_rect(stage->canvas), ' ', ink_of(PEN_PLAIN, PAPER_DARK));
    if (level->dark)
        sky_draw_night(stage->canvas, (Theme)level->theme);
    else
        sky_draw(&part, (Theme)level->theme, drift, !stage->shaded);
}

static void draw_wall(const Stage *stage, const Roofline *roofline)
{
    const Level *level = stage->world->level;
    Ink ink = ink_of(PEN_PLAIN, level->dark ? PAPER_DARK : paper_of_wall((Theme)level->theme));
    for (Rect part = {0}; part.left < stage->window.columns; part.left += part.columns) {
        part = (Rect){part.left, wall_top(stage, roofline, part.left), 1, stage->window.rows};
        while (part.left + part.columns < stage->window.columns &&
               wall_top(stage, roofline, part.left + part.columns) == part.top)
            part.columns++;
        canvas_fill(stage->canvas, part, ' ', ink);
    }
}

static bool is_crowded(const Stage *stage, Cell cell)
{
    for (int dy = -1; dy <= 2; dy++)
        for (int dx = -2; dx <= 2; dx++)
            if (stage_site(stage, cell_offset(cell, dx, dy))->tile != TILE_AIR)
                return true;
    return false;
}

/* Without shading, lines are all there is: floors get one, and the sky's keep their distance. */
static void draw_outlines(const Stage *stage)
{
    for (int row = 0; row < stage->window.rows; row++) {
        Cell cell = {stage->window.left, stage->window.top + row};
        const Site *below = stage_site(stage, cell_offset(cell, 0, 1));
        Mark *marks = canvas_row(stage->canvas, row);
        for (int i = 0; i < stage->window.columns; i++, cell.column++) {
            bool floor = below[i].tile == TILE_ROCK;
            if (floor || (ink_paper(marks[i].ink) == PAPER_NONE && is_crowded(stage, cell)))
                marks[i] = (Mark){floor ? '_' : ' ', ink_of(PEN_PLAIN, PAPER_DARK)};
        }
    }
}

int backdrop_draw_sky(const Stage *stage, const Roofline *roofline, int drift)
{
    int rows = 0;
    for (int column = 0; column < stage->window.columns; column++)
        rows = int_max(rows, wall_top(stage, roofline, column));
    if (rows)
        draw_sky(stage, drift);
    return rows;
}

void backdrop_draw_wall(const Stage *stage, Roofline *roofline)
{
    if (!roofline->known)
        find_roofline(roofline, stage->world->level);
    draw_wall(stage, roofline);
    if (stage->shaded)
        ornaments_draw(stage, roofline->rows);
    else
        draw_outlines(stage);
}
