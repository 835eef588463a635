#include "view/cones.h"

#include "sim/senses.h"

/* Beyond so many of one mood, more cones would only cost time. */
enum { MOST_CONES = 48 };

static const struct {
    char glyph;
    Pen pen;
    Paper tint;
} LOOKS[SIGHT_COUNT] = {
    [SIGHT_NONE] = {'\'', PEN_LIGHT, PAPER_LIGHT},
    [SIGHT_CALM] = {'.', PEN_CALM, PAPER_CALM},
    {'.', PEN_CALM, PAPER_CALM_NEAR},
    [SIGHT_CURIOUS] = {':', PEN_WARY, PAPER_CURIOUS},
    {':', PEN_WARY, PAPER_CURIOUS_NEAR},
    [SIGHT_SEES] = {'!', PEN_DANGER, PAPER_SEES},
    {'!', PEN_DANGER, PAPER_SEES_NEAR},
};

static Sight sight_of(const Enemy *enemy)
{
    if (enemy->senses.sees)
        return SIGHT_SEES;
    return enemy->roused || enemy->senses.suspicion > 0 ? SIGHT_CURIOUS : SIGHT_CALM;
}

/* Most of a crowd is far away, and this is cheaper than working out its cones. */
static bool can_reach(const Stage *stage, const Enemy *enemy, double range)
{
    if (range == 0)
        return false;
    Cell eyes = cell_at(body_eyes(&enemy->body));
    Rect near = rect_grow(stage->window, (int)range + 2, (int)(range / ROW_HEIGHT) + 2);
    return rect_contains(near, eyes.column, eyes.row);
}

static void mark_lights(const Stage *stage)
{
    LIST_EACH (Enemy *, each, stage->world->enemies) {
        const Enemy *enemy = *each;
        if (enemy->dying || !can_reach(stage, enemy, enemy->params.light.range))
            continue;
        /* Lamps stand still, so even the lean picture can afford all of their light. */
        bool dotted = stage->lean && !enemy->kind->is_thing;
        Sweep sweep = {enemy_beam(enemy), INFINITY, dotted, dotted ? LIGHT_DOTTED : LIGHT_FULL};
        light_map_sweep(stage->light_map, &stage->world->terrain, stage->window, &sweep);
    }
}

static void mark_cones(const Stage *stage)
{
    int drawn[SIGHT_COUNT] = {0};
    LIST_EACH (Enemy *, each, stage->world->enemies) {
        const Enemy *enemy = *each;
        Sight sight = sight_of(enemy);
        if (enemy->failed || !can_reach(stage, enemy, enemy->params.vision.range) ||
            drawn[sight] == MOST_CONES)
            continue;
        double unlit_range = senses_range(enemy, !stage->world->level->dark);
        Sweep sweep = {senses_cone(enemy, true), unlit_range, stage->lean, .sight = sight};
        drawn[sight] +=
            light_map_sweep(stage->light_map, &stage->world->terrain, stage->window, &sweep);
    }
}

Mark cones_mark(Sight sight, bool dotted)
{
    return (Mark){dotted ? (uint32_t)LOOKS[sight].glyph : ' ',
                  ink_of(PEN_PLAIN, LOOKS[sight].tint)};
}

static bool is_edge(const CellLight *here)
{
    return (!here[-1].solid && !here[-1].sight) || (!here[1].solid && !here[1].sight);
}

static bool is_ray(Cell cell, const CellLight *here)
{
    return here->light == LIGHT_FULL && (cell.column + cell.row) % 2;
}

/* Against daylight, a tint as large as a whole cone would pass for a hill. */
static void draw_full_cone(const Stage *stage, Cell cell, const CellLight *here, Mark *mark)
{
    Sight sight = (Sight)here->sight;
    if (stage->world->level->dark || sight_is_near(sight)) {
        *mark = cones_mark(sight, is_edge(here) || sweep_is_dot(cell));
        if (mark->glyph == ' ' && is_ray(cell, here))
            mark->glyph = (uint32_t)LOOKS[SIGHT_NONE].glyph;
    } else if (is_edge(here) || (cell.column + cell.row) % 2 == 0) {
        stage_draw(stage, cell, (uint32_t)LOOKS[sight].glyph, LOOKS[sight].pen);
    }
}

static void draw_cell(const Stage *stage, Cell cell)
{
    const CellLight *here = stage_light(stage, cell);
    Mark *mark = stage_mark(stage, cell);
    Sight sight = here->tile == TILE_GRASS ? SIGHT_NONE : (Sight)here->sight;
    if (sight && !stage->lean) {
        draw_full_cone(stage, cell, here, mark);
        return;
    }
    bool ray = is_ray(cell, here);
    if (here->light == LIGHT_FULL && stage->shaded)
        *mark = cones_mark(SIGHT_NONE, ray && !stage->lean);
    if (sight || here->light == LIGHT_DOTTED || (ray && !stage->shaded))
        stage_draw_behind(stage, cell, (uint32_t)LOOKS[sight].glyph, LOOKS[sight].pen);
}

void cones_draw(const Stage *stage)
{
    if (stage->world->level->dark)
        mark_lights(stage);
    mark_cones(stage);
    LIST_EACH (const Cell, cell, stage->light_map->marked)
        if (stage_near(stage, *cell, 0))
            draw_cell(stage, *cell);
}
