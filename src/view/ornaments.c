#include "view/ornaments.h"

#include "view/theme_look.h"

enum { SPACING = 12, CLEARANCE = 3, WALL_ROWS = 5 };

/* They go by the level's own tiles, so that none springs up when a gem is taken. */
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

static bool is_held(const Level *level, const Ornament *ornament, Rect rect, bool indoors)
{
    Rect floor = {rect.left, rect.top + rect.rows, rect.columns, 1};
    Rect ceiling = {rect.left, rect.top - 1, rect.columns, 1};
    switch (ornament->fixing) {
    case FIXING_GROUND: return !indoors && is_all(level, floor, TILE_ROCK);
    case FIXING_FLOOR: return indoors && is_all(level, floor, TILE_ROCK);
    case FIXING_CEILING: return indoors && is_all(level, ceiling, TILE_ROCK);
    case FIXING_WALL: break;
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
    Rect rect = {stretch * SPACING + theme_roll(5, stretch, 0, SPACING - ornament->columns),
                 stage->window.top + 1 - ornament->rows, ornament->columns, ornament->rows};
    if (rect.left + rect.columns > level->columns)
        return;
    int roof = int_max(roofs[rect.left], roofs[rect.left + rect.columns - 1]);
    for (; rect.top < stage->window.top + stage->window.rows; rect.top++)
        if (is_held(level, ornament, rect, rect.top > roof) && has_room(level, rect))
            stage_stamp(stage, (Cell){rect.left, rect.top}, ornament->art, PEN_PLAIN);
}

void ornaments_draw(const Stage *stage, const int16_t *roofs)
{
    int last = (stage->window.left + stage->window.columns) / SPACING;
    for (int stretch = int_max(stage->window.left / SPACING, 0); stretch <= last; stretch++)
        draw_stretch(stage, roofs, stretch);
}
