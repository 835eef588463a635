#include "view/cones.h"

#include "sim/senses.h"

/* Beyond so many of one mood, more cones would only cost time. */
enum { MOST_CONES = 48 };

static const struct {
    char glyph;
    Pen pen;
} LOOKS[SIGHT_COUNT] = {
    [SIGHT_NONE] = {'\'', PEN_LIGHT},
    [SIGHT_CALM] = {'.', PEN_CALM},
    [SIGHT_CURIOUS] = {':', PEN_WARY},
    [SIGHT_SEES] = {'!', PEN_DANGER},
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
        Sweep sweep = {enemy_beam(enemy), INFINITY, dotted ? LIGHT_DOTTED : LIGHT_FULL};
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
        Sweep sweep = {senses_cone(enemy, true), unlit_range, .sight = sight};
        drawn[sight] +=
            light_map_sweep(stage->light_map, &stage->world->terrain, stage->window, &sweep);
    }
}

/* Rays are fixed to the map, so that a moving light changes only at its edges. */
static bool is_ray(Cell cell, Light light)
{
    if (light == LIGHT_DOTTED)
        return (cell.column + 3 * cell.row) % 6 == 0;
    return light == LIGHT_FULL && (cell.column + cell.row) % 2;
}

/* A cone has no tint, since one that large would pass for water or a hill. */
static void draw_cell(const Stage *stage, Cell cell)
{
    const CellLight *here = stage_light(stage, cell);
    Sight sight = here->tile == TILE_GRASS ? SIGHT_NONE : (Sight)here->sight;
    bool ray = is_ray(cell, (Light)here->light),
         tinted = here->light == LIGHT_FULL && stage->shaded;
    if (tinted)
        *stage_mark(stage, cell) =
            (Mark){ray && !stage->lean ? '\'' : ' ', ink_of(PEN_PLAIN, PAPER_LIGHT)};
    if (sight || (ray && !tinted))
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
