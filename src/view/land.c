#include "view/land.h"

#include "view/theme_look.h"

enum { PROP_REACH = 2 };
_Static_assert((int)PROP_REACH < (int)SURVEY_MARGIN, "a tile is drawn by what its neighbours are");

#define LOOK(id, glyph, traits, shown, pen) {shown, pen},
static const struct {
    char glyph;
    Pen pen;
} LOOKS[TILE_COUNT] = {TILE_LIST(LOOK)};

/* Without shading a mass has lines for sides, but a thin pillar is all rock. */
static Mark bare_rock(const Site *site, Ink ink)
{
    ptrdiff_t inward = site[1].solid - site[-1].solid;
    bool side = inward && site[inward].tile == TILE_ROCK && site[2 * inward].tile == TILE_ROCK;
    return (Mark){side ? '|' : '#', ink};
}

/* Rock is black, so what shows is its outline, and the floors that light falls on most of all. */
static void draw_rock(const Stage *stage, int row)
{
    const Level *level = stage->world->level;
    Cell first = {stage->window.left, stage->window.top + row};
    const Site *site = stage_site(stage, first);
    const char *grain = THEME_LOOKS[level->theme]->grain[first.row & (GRAIN_ROWS - 1)];
    Ink body = ink_of_rock((Theme)level->theme, ROCK_BODY);
    Ink face = ink_of_rock((Theme)level->theme, ROCK_FACE);
    Ink crust = ink_of_rock((Theme)level->theme, ROCK_CRUST);
    Mark *marks = canvas_row(stage->canvas, row);
    int down = stage->survey->area.columns, count = stage->window.columns;
    bool shaded = stage->shaded, grained = !stage->lean, dark = level->dark;
    for (int i = 0; i < count; i++, site++) {
        if (site->tile != TILE_ROCK)
            continue;
        if (shaded && (site[-down].solid & site[-1].solid & site[1].solid & site[down].solid)) {
            char glyph = grain[(first.column + i) & (GRAIN_COLUMNS - 1)];
            marks[i] = (Mark){grained ? (uint32_t)glyph : ' ', body};
            continue;
        }
        bool bright = !site[-down].solid && !dark;
        marks[i] =
            shaded ? (Mark){'#', bright ? crust : face} : bare_rock(site, bright ? crust : body);
    }
}

/* Two spikes side by side make one large one. */
static uint32_t spike_glyph(const Stage *stage, Cell cell)
{
    bool first = cell.column % 2 == 0;
    if (stage_site(stage, cell)[first ? 1 : -1].tile != TILE_SPIKES)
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
            stage_stamp(stage, cell_offset(sign->cell, -1, -1), "[i]\n |", PEN_POST);
    for (int row = 0; row < stage->window.rows; row++)
        draw_rock(stage, row);
    Rect area = rect_grow(stage->window, PROP_REACH, PROP_REACH);
    for (int row = area.top; row < area.top + area.rows; row++) {
        const Site *sites = stage_site(stage, (Cell){area.left, row});
        for (int i = 0; i < area.columns; i++)
            if (sites[i].tile != TILE_AIR && sites[i].tile != TILE_ROCK)
                draw_tile(stage, (Cell){area.left + i, row}, (Tile)sites[i].tile);
    }
}

void land_draw_platforms(const Stage *stage)
{
    for (int i = 0; i < stage->world->level->tracks.count; i++)
        draw_platform(stage, &stage->world->terrain.platforms[i]);
}
