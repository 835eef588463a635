#include "view/scenery.h"

#include "sim/signals.h"
#include "view/theme_look.h"

#include <string.h>

/* How much more than the window is cached, on each side. */
enum { SPARE_COLUMNS = 20, SPARE_ROWS = 5 };

/* How far the art of a sign, a flag or a door reaches from its cell. */
enum { PROP_REACH = 2 };
_Static_assert((int)PROP_REACH < (int)LIGHT_MAP_MARGIN,
               "a tile is drawn by what its neighbours are");

#define LOOK(id, glyph, traits, shown, pen) {shown, pen},
static const struct {
    char glyph;
    Pen pen;
} LOOKS[TILE_COUNT] = {TILE_LIST(LOOK)};

/* Without shading a mass has lines for sides, but a thin pillar is all rock. */
static Mark bare_rock(const CellLight *here, Ink ink)
{
    ptrdiff_t inward = here[1].solid - here[-1].solid;
    bool side = inward && here[inward].tile == TILE_ROCK && here[2 * inward].tile == TILE_ROCK;
    return (Mark){side ? '|' : '#', ink};
}

/* Rock is lighter than what lies behind it, and the floors that light falls on most of all. */
static void draw_rock(const Stage *stage, int row)
{
    const Level *level = stage->world->level;
    Cell first = {stage->window.left, stage->window.top + row};
    const CellLight *here = stage_light(stage, first);
    const char *grain = THEME_LOOKS[level->theme]->grain[first.row & (GRAIN_ROWS - 1)];
    Ink body = ink_of_rock((Theme)level->theme, ROCK_BODY);
    Ink face = ink_of_rock((Theme)level->theme, ROCK_FACE);
    Ink crust = ink_of_rock((Theme)level->theme, ROCK_CRUST);
    Mark *marks = canvas_row(stage->canvas, row);
    int down = stage->light_map->area.columns, count = stage->window.columns;
    bool shaded = stage->shaded, grained = !stage->lean, dark = level->dark;
    for (int i = 0; i < count; i++, here++) {
        if (here->tile != TILE_ROCK)
            continue;
        if (shaded && (here[-down].solid & here[-1].solid & here[1].solid & here[down].solid)) {
            char glyph = grain[(first.column + i) & (GRAIN_COLUMNS - 1)];
            marks[i] = (Mark){grained ? (uint32_t)glyph : ' ', body};
            continue;
        }
        bool bright = !here[-down].solid && !dark;
        marks[i] =
            shaded ? (Mark){'#', bright ? crust : face} : bare_rock(here, bright ? crust : body);
    }
}

/* Two spikes side by side make one large one. */
static uint32_t spike_glyph(const Stage *stage, Cell cell)
{
    bool first = cell.column % 2 == 0;
    if (stage_light(stage, cell)[first ? 1 : -1].tile != TILE_SPIKES)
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

/* A prop is a tile that may look different as play goes on, so it is drawn in every frame. */
static bool is_prop(Tile tile)
{
    return tile == TILE_CHECKPOINT || tile == TILE_EXIT;
}

static void draw_prop(const Stage *stage, Cell cell)
{
    if (stage_light(stage, cell)->tile == TILE_CHECKPOINT) {
        draw_checkpoint(stage, cell);
        return;
    }
    bool open = exits_are_open(stage->world);
    Tile look = open ? TILE_EXIT : TILE_GATE;
    stage_draw(stage, cell, (uint32_t)LOOKS[look].glyph, LOOKS[look].pen);
    if (!open)
        stage_draw_behind(stage, cell_offset(cell, 0, -1), (uint32_t)LOOKS[look].glyph,
                          LOOKS[look].pen);
    /* An exit of many tiles has one frame, or each would be drawn over the last. */
    if (stage_light(stage, cell_offset(cell, -1, 0))->tile != TILE_EXIT &&
        stage_light(stage, cell_offset(cell, 0, -1))->tile != TILE_EXIT)
        stage_stamp(stage, cell_offset(cell, -1, -2), open ? "EXIT\n/ \\\n| |" : "SHUT\n/ \\\n| |",
                    open ? PEN_GOOD : PEN_WARY);
}

/* A gate that can shut shows its groove while it is open. */
static void draw_grooves(const Stage *stage)
{
    LIST_EACH (const Gate, gate, stage->world->level->gates)
        if (gate->close)
            stage_draw_behind(stage, gate->cell, '|', PEN_GHOST);
}

/* A platform is made of the glyph of the tile that it acts like. */
static void draw_platform(const Stage *stage, const Platform *platform)
{
    Cell cell = {int_round(platform->box.left), int_round(platform->box.top / ROW_HEIGHT)};
    int width = int_round(platform->track->width);
    if (!stage_near(stage, cell, width))
        return;
    const char *parts = platform->track->solid ? "[#]" : "[-]";
    for (int i = 0; i < width; i++) {
        int part = width < 3 ? 1 : (i > 0) + (i == width - 1);
        stage_draw(stage, cell_offset(cell, i, 0), (uint32_t)parts[part], PEN_MACHINE);
    }
}

static void draw_tiles(Scenery *scenery, const Stage *stage)
{
    LIST_EACH (Sign, sign, stage->world->level->signs)
        if (stage_near(stage, sign->cell, PROP_REACH))
            stage_stamp(stage, cell_offset(sign->cell, -1, -1), "[i]\n |", PEN_POST);
    draw_grooves(stage);
    for (int row = 0; row < stage->window.rows; row++)
        draw_rock(stage, row);
    scenery->props.count = 0;
    Rect area = rect_grow(stage->window, PROP_REACH, PROP_REACH);
    for (Cell cell = {.row = area.top}; cell.row < area.top + area.rows; cell.row++) {
        for (cell.column = area.left; cell.column < area.left + area.columns; cell.column++) {
            Tile tile = (Tile)stage_light(stage, cell)->tile;
            if (is_prop(tile))
                LIST_PUSH(scenery->props, cell);
            else if (tile == TILE_SPIKES)
                stage_draw(stage, cell, spike_glyph(stage, cell), LOOKS[tile].pen);
            else if (tile != TILE_AIR && tile != TILE_ROCK)
                stage_draw(stage, cell, (uint32_t)LOOKS[tile].glyph, LOOKS[tile].pen);
        }
    }
}

static bool covers(Rect outer, Rect inner)
{
    return rect_contains(outer, inner.left, inner.top) &&
           rect_contains(outer, inner.left + inner.columns - 1, inner.top + inner.rows - 1);
}

/* The cache is drawn on a stage that has only the tiles and the style, so nothing else in the world
 * can put it out of date. */
static void fill_cache(Scenery *scenery, const Stage *shown)
{
    World tiles_only = {.level = shown->world->level};
    Stage stage = {.canvas = &scenery->picture,
                   .window = rect_grow(shown->window, SPARE_COLUMNS, SPARE_ROWS),
                   .world = &tiles_only,
                   .shaded = scenery->shaded = shown->shaded,
                   .lean = scenery->lean = shown->lean,
                   .light_map = &scenery->light_map};
    scenery->window = stage.window;
    scenery->terrain_hash = shown->world->terrain.hash;
    canvas_reset(stage.canvas, stage.window.columns, stage.window.rows);
    light_map_reset(stage.light_map, &shown->world->terrain, stage.window);
    backdrop_draw_wall(&stage, &scenery->roofline);
    draw_tiles(scenery, &stage);
}

static bool is_cached(const Scenery *scenery, const Stage *stage)
{
    return scenery->terrain_hash == stage->world->terrain.hash &&
           scenery->shaded == stage->shaded && scenery->lean == stage->lean &&
           covers(scenery->window, stage->window);
}

static const Mark *mark_at(const Scenery *scenery, Cell cell)
{
    return canvas_row(&scenery->picture, cell.row - scenery->window.top) + cell.column -
           scenery->window.left;
}

static void draw_against_sky(const Stage *stage, int row, const Mark *from)
{
    Mark *marks = canvas_row(stage->canvas, row);
    for (int i = 0, count = stage->window.columns; i < count; i++) {
        if (ink_paper(from[i].ink) != PAPER_NONE)
            marks[i] = from[i];
        else if (from[i].glyph != ' ')
            canvas_draw(stage->canvas, i, row, from[i].glyph, ink_pen(from[i].ink));
    }
}

void scenery_draw(Scenery *scenery, Stage *stage, int drift)
{
    Rect window = stage->window;
    stage->light_map = &scenery->light_map;
    light_map_unmark(stage->light_map);
    if (!is_cached(scenery, stage))
        fill_cache(scenery, stage);
    int sky_rows = backdrop_draw_sky(stage, &scenery->roofline, drift);
    for (int row = 0; row < window.rows; row++) {
        const Mark *from = mark_at(scenery, (Cell){window.left, window.top + row});
        if (row < sky_rows)
            draw_against_sky(stage, row, from);
        else
            memcpy(canvas_row(stage->canvas, row), from, (size_t)window.columns * sizeof *from);
    }
}

void scenery_draw_over_cones(const Scenery *scenery, const Stage *stage)
{
    Ink crust = ink_of_rock((Theme)stage->world->level->theme, ROCK_CRUST);
    LIST_EACH (const Cell, cell, stage->light_map->marked) {
        const CellLight *here = stage_light(stage, *cell);
        Cell below = cell_offset(*cell, 0, 1);
        if (stage_near(stage, *cell, 0) && ink_pen(mark_at(scenery, *cell)->ink) != PEN_PLAIN)
            stage_draw(stage, *cell, mark_at(scenery, *cell)->glyph,
                       ink_pen(mark_at(scenery, *cell)->ink));
        if (here->light == LIGHT_FULL && !here->solid && stage_near(stage, below, 0) &&
            stage_light(stage, below)->tile == TILE_ROCK)
            stage_mark(stage, below)->ink = crust;
    }
    LIST_EACH (const Cell, cell, scenery->props)
        if (stage_near(stage, *cell, PROP_REACH))
            draw_prop(stage, *cell);
    for (int i = 0; i < stage->world->level->tracks.count; i++)
        draw_platform(stage, &stage->world->terrain.platforms[i]);
}

void scenery_free(Scenery *scenery)
{
    canvas_free(&scenery->picture);
    light_map_free(&scenery->light_map);
    LIST_FREE(scenery->props);
}
