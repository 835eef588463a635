#include "view/stage.h"

#include "view/camera.h"

#define SITE(id, glyph, traits, ...) {TILE_##id, ((traits)&TRAIT_SOLID) != 0},
static const Site SITES[TILE_COUNT] = {TILE_LIST(SITE)};

static void survey_row(const Stage *stage, int row, bool roofed)
{
    const Terrain *terrain = &stage->world->terrain;
    int left = stage->area.left, count = stage->area.columns, columns = terrain->level->columns;
    int nearest = int_clamp(row, 0, terrain->level->rows - 1);
    const uint8_t *tiles = terrain->rows[nearest];
    Site *sites = stage_site(stage, (Cell){left, row});
    Site rock = SITES[TILE_ROCK], air = SITES[TILE_AIR];
    int first = int_clamp(-left, 0, count), end = int_clamp(columns - left, first, count), i = 0;
    for (; i < first; i++)
        sites[i] = rock;
    for (; row == nearest && i < end; i++)
        sites[i] = SITES[tiles[left + i]];
    for (; i < end; i++)
        sites[i] = (row < 0 ? roofed : tiles[left + i] == TILE_ROCK) ? rock : air;
    for (; i < count; i++)
        sites[i] = rock;
}

void stage_survey(Stage *stage)
{
    Rect area = stage->area = rect_grow(stage->window, STAGE_MARGIN, STAGE_MARGIN);
    stage->sites = memory_resize(NULL, (size_t)area.columns * (size_t)area.rows * sizeof(Site));
    bool roofed = area.top < 0 && camera_roofed(stage->world->level);
    for (int row = area.top; row < area.top + area.rows; row++)
        survey_row(stage, row, roofed);
}

bool stage_near(const Stage *stage, Cell cell, int margin)
{
    return rect_contains(rect_grow(stage->window, margin, margin), cell.column, cell.row);
}

void stage_draw(const Stage *stage, Cell cell, uint32_t glyph, Pen pen)
{
    canvas_draw(stage->canvas, cell.column - stage->window.left, cell.row - stage->window.top,
                glyph, pen);
}

void stage_draw_behind(const Stage *stage, Cell cell, uint32_t glyph, Pen pen)
{
    if (stage_near(stage, cell, 0) && stage_site(stage, cell)->tile == TILE_AIR)
        stage_draw(stage, cell, glyph, pen);
}

void stage_stamp(const Stage *stage, Cell corner, const char *art, Pen pen)
{
    for (Cell cell = corner; *art; art++, cell.column++) {
        if (*art == '\n')
            cell = (Cell){corner.column - 1, cell.row + 1};
        else if (*art != ' ')
            stage_draw_behind(stage, cell, (unsigned char)*art, pen);
    }
}

Pen pen_of_color(int color)
{
    static const Pen PENS[COLOR_COUNT] = {
        [COLOR_RED] = PEN_RED,         [COLOR_ORANGE] = PEN_ORANGE, [COLOR_YELLOW] = PEN_YELLOW,
        [COLOR_GREEN] = PEN_GREEN,     [COLOR_CYAN] = PEN_CYAN,     [COLOR_BLUE] = PEN_BLUE,
        [COLOR_MAGENTA] = PEN_MAGENTA, [COLOR_BROWN] = PEN_BROWN,   [COLOR_WHITE] = PEN_WHITE,
        [COLOR_GRAY] = PEN_GREY,       [COLOR_GREY] = PEN_GREY,     [COLOR_BLACK] = PEN_FAINT,
    };
    return PENS[color];
}
