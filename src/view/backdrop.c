#include "view/backdrop.h"

#include "view/sky.h"
#include "view/theme_look.h"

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

/* The row of the canvas at which the back wall starts in that column of it. */
static int wall_top(const Stage *stage, const Roofline *roofline, int column)
{
    const Level *level = stage->world->level;
    int row = roofline->rows[int_clamp(stage->window.left + column, 0, level->columns - 1)];
    return row < level->rows ? int_max(row - stage->window.top, 0) : stage->window.rows;
}

/* Without shading a skyline would be bare lines, which pass for part of the map. */
static void draw_sky(const Stage *stage, int drift)
{
    const Level *level = stage->world->level;
    if (level->dark || !stage->shaded)
        sky_draw_night(stage->canvas, (Theme)level->theme);
    else
        sky_draw(stage->canvas, (Theme)level->theme, drift, false);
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
            if (stage_light(stage, cell_offset(cell, dx, dy))->tile != TILE_AIR)
                return true;
    return false;
}

/* Without shading, lines are all there is: floors get one, and the stars keep their distance. */
static void draw_outlines(const Stage *stage)
{
    for (int row = 0; row < stage->window.rows; row++) {
        Cell cell = {stage->window.left, stage->window.top + row};
        const CellLight *below = stage_light(stage, cell_offset(cell, 0, 1));
        Mark *marks = canvas_row(stage->canvas, row);
        for (int i = 0; i < stage->window.columns; i++, cell.column++) {
            bool floor = below[i].tile == TILE_ROCK;
            if (floor || (ink_paper(marks[i].ink) == PAPER_NONE && is_crowded(stage, cell)))
                marks[i] = (Mark){floor ? '_' : ' ', ink_of(PEN_PLAIN, PAPER_DARK)};
        }
    }
}

enum { ORNAMENT_SPACING = 12, CLEARANCE = 3, WALL_ROWS = 5 };

/* Ornaments go by the level's own tiles, so that none springs up when a gem is taken. */
static bool is_all(const Level *level, Rect rect, Tile tile)
{
    if (rect.left < 0 || rect.top < 0 || rect.left + rect.columns > level->columns ||
        rect.top + rect.rows > level->rows)
        return false;
    for (int row = rect.top; row < rect.top + rect.rows; row++)
        for (int column = rect.left; column < rect.left + rect.columns; column++)
            if (level->tiles[row * level->columns + column] != tile)
                return false;
    return true;
}

static bool is_mounted(const Level *level, const Ornament *ornament, Rect rect, bool indoors)
{
    Rect floor = {rect.left, rect.top + rect.rows, rect.columns, 1};
    Rect ceiling = {rect.left, rect.top - 1, rect.columns, 1};
    switch (ornament->mount) {
    case MOUNT_GROUND: return !indoors && is_all(level, floor, TILE_ROCK);
    case MOUNT_FLOOR: return indoors && is_all(level, floor, TILE_ROCK);
    case MOUNT_CEILING: return indoors && is_all(level, ceiling, TILE_ROCK);
    case MOUNT_WALL: break;
    }
    return indoors && (rect.top + rect.left) % WALL_ROWS == 0 &&
           is_all(level, rect_grow(rect, 0, 1), TILE_AIR);
}

static bool has_room(const Level *level, Rect rect)
{
    if (!is_all(level, rect_grow(rect, 1, 0), TILE_AIR))
        return false;
    Rect near = rect_grow(rect, CLEARANCE, 1);
    LIST_EACH (Sign, sign, level->signs)
        if (rect_contains(near, sign->cell.column, sign->cell.row))
            return false;
    LIST_EACH (Placement, enemy, level->enemies)
        if (rect_contains(near, enemy->cell.column, enemy->cell.row))
            return false;
    return !rect_contains(near, level->start.column, level->start.row);
}

/* Each stretch of the map has one ornament, wherever in its height that fits. */
static void draw_stretch(const Stage *stage, const int16_t *roofs, int stretch)
{
    const Level *level = stage->world->level;
    const ThemeLook *look = THEME_LOOKS[level->theme];
    const Ornament *ornament = &look->ornaments[(stretch + stretch / 5) % ORNAMENT_KINDS];
    Rect rect = {stretch * ORNAMENT_SPACING +
                     theme_roll(5, stretch, 0, ORNAMENT_SPACING - ornament->columns),
                 stage->window.top + 1 - ornament->rows, ornament->columns, ornament->rows};
    if (rect.left + rect.columns > level->columns)
        return;
    int roof = int_max(roofs[rect.left], roofs[rect.left + rect.columns - 1]);
    for (; rect.top < stage->window.top + stage->window.rows; rect.top++)
        if (is_mounted(level, ornament, rect, rect.top > roof) && has_room(level, rect))
            stage_stamp(stage, (Cell){rect.left, rect.top}, ornament->art, PEN_PLAIN);
}

static void draw_ornaments(const Stage *stage, const int16_t *roofs)
{
    int last = (stage->window.left + stage->window.columns) / ORNAMENT_SPACING;
    for (int stretch = int_max(stage->window.left / ORNAMENT_SPACING, 0); stretch <= last;
         stretch++)
        draw_stretch(stage, roofs, stretch);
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
        draw_ornaments(stage, roofline->rows);
    else
        draw_outlines(stage);
}
