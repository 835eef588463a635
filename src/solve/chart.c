#include "solve/chart.h"

#include "sim/signals.h"

#include <string.h>

#define ROAMING 6.0 /* how far from its start an enemy is expected */

size_t chart_cells(const Level *level)
{
    return (size_t)(level->columns + 1) * (size_t)(level->rows + CHART_SKY_ROWS);
}

/* A signal that both opens and shuts gates has a bit for each. None has 0. */
static SignalSet signal_bit(const Chart *chart, const char *name, bool closes)
{
    for (int i = 0; name && i < chart->signals.count; i++)
        if ((chart->closing >> i & 1) == closes && strcmp(chart->signals.items[i], name) == 0)
            return (SignalSet)1 << i;
    return 0;
}

static SignalSet add_signal(Chart *chart, const char *name, bool closes)
{
    if (name && chart->signals.count < CHART_MAX_SIGNALS && !signal_bit(chart, name, closes)) {
        chart->closing |= (SignalSet)closes << chart->signals.count;
        LIST_PUSH(chart->signals, name);
    }
    return signal_bit(chart, name, closes);
}

/* Where the feet of a body are that stands on the box. */
static Span on_top_of(Box box)
{
    return (Span){cell_of_feet((Vec){box.left, box.top}),
                  cell_of_feet((Vec){box.right - SKIN, box.top})};
}

static void add_heads(Chart *chart, const Enemy *enemy)
{
    const Params *params = &enemy->params;
    Box box = body_box(&enemy->body);
    LIST_PUSH(chart->heads, (Head){on_top_of(box_inset(box, -ROAMING, 0)), MARK_BOUNCE});
    if (params->stomp != STOMP_BOUNCE || (params->body == BODY_WALKER && params->speed > 0))
        return;
    Vec stop;
    for (int i = 0; i < params->route.count; i++)
        if (level_nearest_waypoint(chart->level, params->route.digits[i], enemy->home, &stop))
            box = box_union(box, body_box_at(&enemy->body, stop));
    LIST_PUSH(chart->heads, (Head){on_top_of(box), MARK_PERCH});
}

Chart chart_create(const World *world)
{
    const Level *level = world->level;
    Chart chart = {level, level->columns + 1, level->rows + CHART_SKY_ROWS,
                   .marks = memory_zeroed(chart_cells(level), 1)};
    chart.goal = add_signal(&chart, level->goal, false);
    LIST_EACH (const Gate, gate, level->gates) {
        add_signal(&chart, gate->signal, false);
        add_signal(&chart, gate->close, true);
    }
    LIST_EACH (Enemy *const, enemy, world->enemies)
        if ((*enemy)->params.stomp == STOMP_HURT || (*enemy)->params.stomp == STOMP_BOUNCE)
            add_heads(&chart, *enemy);
    return chart;
}

void chart_free(Chart *chart)
{
    free(chart->marks);
    LIST_FREE(chart->signals);
    LIST_FREE(chart->heads);
}

SignalSet chart_shut_in(const Chart *chart, const World *world)
{
    SignalSet shut = 0;
    for (int i = 0; i < chart->signals.count; i++)
        shut |= (SignalSet)!signal_is_raised(world, chart->signals.items[i]) << i;
    return shut ^ chart->closing;
}

static void mark_span(Chart *chart, Span span, uint8_t mark)
{
    int last_column = int_min(span.last.column, chart->columns - 1);
    for (Cell cell = span.first; cell.row <= span.last.row; cell.row++)
        for (cell.column = int_max(span.first.column, 0); cell.column <= last_column; cell.column++)
            if (chart_index(chart, cell) >= 0)
                chart->marks[chart_index(chart, cell)] |= mark;
}

Box chart_sweep(const Track *track)
{
    Vec corner = track->origin;
    Box first = {corner.x, corner.y, corner.x + track->width, corner.y + ROW_HEIGHT};
    return box_union(first, box_shift(first, (Vec){track->dx, track->dy}));
}

static void mark_track(Chart *chart, const Track *track)
{
    Vec travel = track->speed > 0 ? (Vec){track->dx, track->dy} : (Vec){0, 0};
    int stops = int_ceil(lesser(vec_length(travel), LEVEL_MAX_COLUMNS)) + 1;
    for (int stop = 0; stop <= stops; stop++) {
        Vec corner = vec_add(track->origin, vec_scale(travel, (double)stop / stops));
        mark_span(chart, on_top_of((Box){corner.x, corner.y, corner.x + track->width, corner.y}),
                  MARK_FOOTHOLD);
    }
}

/* The traits of the tiles that a body fills with its feet in the cell. */
static unsigned traits_at(const Terrain *terrain, int column, int row, unsigned unless)
{
    unsigned feet = TILE_TYPES[terrain_tile(terrain, column, row)].traits;
    unsigned head = TILE_TYPES[terrain_tile(terrain, column, row - 1)].traits;
    return (feet & unless ? 0 : feet) | (head & unless ? 0 : head);
}

static bool grips(const Terrain *terrain, int column, int row)
{
    return column >= 0 && column < terrain->level->columns &&
           (traits_at(terrain, column, row, 0) & TRAIT_GRIP);
}

uint8_t chart_marks_at(const Terrain *terrain, Cell cell)
{
    int column = cell.column, row = cell.row;
    if (traits_at(terrain, column, row, TRAIT_REGROWS) & (TRAIT_SOLID | TRAIT_DEADLY))
        return 0;
    uint8_t marks = MARK_ROOM;
    if (traits_at(terrain, column, row, 0) & TRAIT_SOLID)
        marks |= MARK_CRUMBLY;
    if (terrain_is(terrain, column, row + 1, TRAIT_SOLID | TRAIT_LEDGE) ||
        grips(terrain, column - 1, row) || grips(terrain, column + 1, row))
        marks |= MARK_FOOTHOLD;
    if (terrain_is(terrain, column, row, TRAIT_SPRING))
        marks |= MARK_SPRING;
    return marks;
}

static void mark_tiles(Chart *chart, const Terrain *terrain)
{
    /* From the bottom up, because an exit marks the cells below it. */
    for (Cell cell = {0, chart->level->rows - 1}; cell.row >= -CHART_SKY_ROWS; cell.row--) {
        for (cell.column = 0; cell.column < chart->columns; cell.column++) {
            chart->marks[chart_index(chart, cell)] = chart_marks_at(terrain, cell);
            if (terrain_tile(terrain, cell.column, cell.row) == TILE_EXIT)
                mark_span(chart, chart_touching(cell), MARK_EXIT);
        }
    }
}

void chart_mark(Chart *chart, SignalSet shut)
{
    const Level *level = chart->level;
    Arena *arena = arena_create();
    Terrain terrain;
    terrain_init(&terrain, arena, level);
    LIST_EACH (const Gate, gate, level->gates) {
        SignalSet bits =
            signal_bit(chart, gate->signal, false) | signal_bit(chart, gate->close, true);
        terrain_set(&terrain, arena, gate->cell, shut & bits ? TILE_GATE : TILE_AIR);
    }
    mark_tiles(chart, &terrain);
    arena_destroy(arena);
    LIST_EACH (const Track, track, level->tracks)
        mark_track(chart, track);
    LIST_EACH (const Head, head, chart->heads)
        mark_span(chart, head->cells, head->mark);
}
