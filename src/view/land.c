#include "view/land.h"

#include "view/theme_look.h"

enum { PLANT_SPACING = 27, PLANT_REACH = 3, PROP_REACH = 2 };

#define LOOK(id, glyph, traits, since, shown, pen) {shown, pen},
static const struct {
    char glyph;
    Pen pen;
} LOOKS[TILE_COUNT] = {TILE_LIST(LOOK)};

static bool is(const Stage *stage, Cell cell, int dx, int dy, Tile tile)
{
    return stage_tile(stage, cell.column + dx, cell.row + dy) == tile;
}

static bool is_open(const Stage *stage, Cell cell, int dx, int dy)
{
    return !(TILE_TYPES[stage_tile(stage, cell.column + dx, cell.row + dy)].traits & TRAIT_SOLID);
}

static bool is_crowded(const Stage *stage, Cell cell)
{
    for (int dy = -1; dy <= 2; dy++)
        for (int dx = -2; dx <= 2; dx++)
            if (!is(stage, cell, dx, dy, TILE_AIR))
                return true;
    return false;
}

/* Plants go by the level's own tiles, so that none springs up when a gem is taken. */
static bool has_room_for_plant(const Level *level, Cell root)
{
    if (root.row < 0 || root.row + 1 >= level->rows || root.column < PLANT_REACH ||
        root.column + PLANT_REACH >= level->columns)
        return false;
    for (int row = root.row + 1; row >= int_max(root.row - PLANT_REACH, 0); row--)
        for (int column = root.column - PLANT_REACH; column <= root.column + PLANT_REACH; column++)
            if (level->tiles[row * level->columns + column] !=
                (row > root.row ? TILE_ROCK : TILE_AIR))
                return false;
    LIST_EACH (Sign, sign, level->signs)
        if (abs(sign->cell.column - root.column) <= 5 && abs(sign->cell.row - root.row) <= 3)
            return false;
    return abs(level->start.column - root.column) > PLANT_REACH + 1;
}

/* Each stretch of the map has one column where plants grow, on every floor that has room. */
static void draw_plants(const Stage *stage)
{
    const Level *level = stage->world->level;
    Rect area = rect_grow(stage->window, PLANT_REACH, PLANT_REACH);
    int last = (area.left + area.columns) / PLANT_SPACING;
    for (int stretch = area.left / PLANT_SPACING; stretch <= last; stretch++) {
        int column = stretch * PLANT_SPACING + (int)(hash_int(0, stretch) % (PLANT_SPACING / 2));
        for (Cell root = {column, area.top}; root.row < area.top + area.rows; root.row++)
            if (has_room_for_plant(level, root))
                stage_stamp(stage, cell_offset(root, -2, 1 - PLANT_REACH),
                            THEME_LOOKS[level->theme]->plant, PEN_PLAIN);
    }
}

/* Without shading, lines are all there is: floors get one, and the sky's keep their distance. */
static void draw_outlines(const Stage *stage)
{
    for (int row = 0; row < stage->window.rows; row++) {
        for (int column = 0; column < stage->window.columns; column++) {
            Cell cell = {stage->window.left + column, stage->window.top + row};
            if (is(stage, cell, 0, 1, TILE_ROCK))
                stage_draw_behind(stage, cell, '_', PEN_PLAIN);
            else if (canvas_get(stage->canvas, column, row).glyph != ' ' && is_crowded(stage, cell))
                stage_draw(stage, cell, ' ', PEN_PLAIN);
        }
    }
}

void land_draw_scenery(const Stage *stage)
{
    if (stage->shaded)
        draw_plants(stage);
    else
        draw_outlines(stage);
}

/* A mass has walls for sides, but a thin pillar is all rock. */
static uint32_t rock_glyph(const Stage *stage, Cell cell)
{
    int inward = is_open(stage, cell, -1, 0) - is_open(stage, cell, 1, 0);
    bool wall = inward && is(stage, cell, inward, 0, TILE_ROCK) &&
                is(stage, cell, 2 * inward, 0, TILE_ROCK);
    return wall ? '|' : '#';
}

/* Draws the rock from `cell` on that looks the same, and returns its length. Shaded rock can do
 * without glyphs below its crust, and blanks are the cheapest cells to send. */
static int draw_rock(const Stage *stage, Cell cell)
{
    Theme theme = (Theme)stage->world->level->theme;
    bool crust = is_open(stage, cell, 0, -1);
    uint32_t shaded_glyph = stage->frugal && !crust ? ' ' : '#';
    Rect run = {cell.column - stage->window.left, cell.row - stage->window.top, 1, 1};
    while (stage->shaded && run.left + run.columns < stage->window.columns &&
           is(stage, cell, run.columns, 0, TILE_ROCK) &&
           is_open(stage, cell, run.columns, -1) == crust)
        run.columns++;
    canvas_fill(stage->canvas, run, stage->shaded ? shaded_glyph : rock_glyph(stage, cell),
                ink_of(pen_of_rock(theme, crust), paper_of_sky(theme, SKY_BANDS)));
    return run.columns;
}

/* Two spikes side by side make one large one. */
static uint32_t spike_glyph(const Stage *stage, Cell cell)
{
    bool first = cell.column % 2 == 0;
    if (!is(stage, cell, first ? 1 : -1, 0, TILE_SPIKES))
        return '^';
    return first ? '/' : '\\';
}

static void draw_checkpoint(const Stage *stage, Cell cell)
{
    const Tally *tally = &stage->world->tally;
    bool raised = tally->has_checkpoint && cell_equal(cell_of_feet(tally->checkpoint), cell);
    Pen pen = raised ? PEN_GOOD : LOOKS[TILE_CHECKPOINT].pen;
    stage_stamp(stage, cell_offset(cell, 0, -1), raised ? "|>" : "|\n >", pen);
    stage_draw(stage, cell, (uint32_t)LOOKS[TILE_CHECKPOINT].glyph, pen);
}

static void draw_tile(const Stage *stage, Cell cell, Tile tile)
{
    if (tile == TILE_SPIKES)
        stage_draw(stage, cell, spike_glyph(stage, cell), LOOKS[tile].pen);
    else if (tile == TILE_CHECKPOINT)
        draw_checkpoint(stage, cell);
    else
        stage_draw(stage, cell, (uint32_t)LOOKS[tile].glyph, LOOKS[tile].pen);
    if (tile == TILE_EXIT)
        stage_stamp(stage, cell_offset(cell, -1, -2), " _\n/ \\\n| |", PEN_GOOD);
}

/* It is made of the glyph of the tile that it acts like. */
static void draw_platform(const Stage *stage, const Platform *platform)
{
    Cell cell = {int_round(platform->box.left), int_round(platform->box.top / ROW_HEIGHT)};
    int width = int_round(platform->track->width);
    if (!stage_near(stage, cell, width))
        return;
    const char *parts = platform->track->solid ? "[#]" : "(-)";
    for (int i = 0; i < width; i++) {
        int part = width < 3 ? 1 : (i > 0) + (i == width - 1);
        stage_draw(stage, cell_offset(cell, i, 0), (uint32_t)parts[part], PEN_MACHINE);
    }
}

void land_draw(const Stage *stage)
{
    const World *world = stage->world;
    LIST_EACH (Sign, sign, world->level->signs)
        if (stage_near(stage, sign->cell, PROP_REACH))
            stage_stamp(stage, cell_offset(sign->cell, -1, -1), "[i]\n |", PEN_BROWN);
    Rect area = rect_grow(stage->window, PROP_REACH, PROP_REACH);
    for (int row = area.top; row < area.top + area.rows; row++) {
        for (int column = area.left; column < area.left + area.columns; column++) {
            Tile tile = stage_tile(stage, column, row);
            if (tile == TILE_ROCK)
                column += draw_rock(stage, (Cell){column, row}) - 1;
            else if (tile != TILE_AIR)
                draw_tile(stage, (Cell){column, row}, tile);
        }
    }
    for (int i = 0; i < world->level->tracks.count; i++)
        draw_platform(stage, &world->terrain.platforms[i]);
}
