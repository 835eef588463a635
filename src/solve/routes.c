#include "solve/routes.h"

#define MEMORY_SHARE 3
#define MOST_FLOODS 256

typedef struct {
    Destination destination;
    Length *lengths;
    uint64_t last_use;
} Flooded;

struct Routes {
    Budget *budget;
    Chart chart;
    Flight flight;
    size_t flood_bytes;
    int most_floods;
    LIST(Flooded) floods;
    uint64_t uses;
};

Routes *routes_create(const World *world, Budget *budget)
{
    Flight flight = flight_create(world->level);
    size_t cells = chart_cells(world->level);
    double flood_bytes = (double)cells * flight.phases.count * sizeof(Length);
    /* The chart, and as much as a flood again for the queue that makes one. */
    if (!budget_take(budget, (size_t)lesser((double)cells + flood_bytes, (double)(SIZE_MAX / 2)))) {
        flight_free(&flight);
        return NULL;
    }
    double share = (double)budget->options->memory / MEMORY_SHARE;
    Routes *routes = memory_zeroed(1, sizeof *routes);
    *routes = (Routes){budget, chart_create(world), flight, (size_t)flood_bytes,
                       .most_floods = (int)clamp(share / flood_bytes, 1, MOST_FLOODS)};
    return routes;
}

void routes_destroy(Routes *routes)
{
    if (!routes)
        return;
    LIST_EACH (Flooded, flooded, routes->floods)
        free(flooded->lengths);
    LIST_FREE(routes->floods);
    flight_free(&routes->flight);
    chart_free(&routes->chart);
    free(routes);
}

const Chart *routes_chart(const Routes *routes)
{
    return &routes->chart;
}

static bool same(const Destination *a, const Destination *b)
{
    return a->exits == b->exits && a->shut == b->shut &&
           cell_equal(a->cells.first, b->cells.first) && cell_equal(a->cells.last, b->cells.last);
}

/* A new entry while there is room for one, and then the one that has lain unused longest. */
static Flooded *vacancy(Routes *routes)
{
    bool grows = routes->floods.count < routes->most_floods &&
                 budget_has_room(routes->budget, routes->flood_bytes);
    if ((grows || !routes->floods.count) && budget_take(routes->budget, routes->flood_bytes))
        LIST_PUSH(routes->floods, (Flooded){.lengths = memory_resize(NULL, routes->flood_bytes)});
    Flooded *oldest = routes->floods.items;
    LIST_EACH (Flooded, flooded, routes->floods)
        if (flooded->last_use < oldest->last_use)
            oldest = flooded;
    return oldest;
}

static const Length *lengths_to(Routes *routes, Destination destination)
{
    if (routes->budget->spent)
        return NULL;
    Flooded *found = NULL;
    LIST_EACH (Flooded, flooded, routes->floods)
        if (same(&flooded->destination, &destination))
            found = flooded;
    if (!found) {
        found = vacancy(routes);
        if (!found)
            return NULL;
        found->destination = destination;
        flood(&routes->chart, &routes->flight, destination, routes->budget, found->lengths);
    }
    found->last_use = ++routes->uses;
    return found->lengths;
}

Way routes_to(Routes *routes, Destination destination)
{
    return (Way){routes, lengths_to(routes, destination)};
}

int way_at(Way way, Cell cell, int phase)
{
    int index = chart_index(&way.routes->chart, cell);
    if (!way.lengths || index < 0)
        return LENGTH_NONE;
    return way.lengths[(size_t)index * (size_t)way.routes->flight.phases.count + (size_t)phase];
}

int way_near(Way way, Cell cell, int phase)
{
    static const Cell NEARBY[] = {{0, 0}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    int length = LENGTH_NONE;
    for (int i = 0; length == LENGTH_NONE && i < COUNT_OF(NEARBY); i++)
        length =
            way_at(way, (Cell){cell.column + NEARBY[i].column, cell.row + NEARBY[i].row}, phase);
    return length;
}

int way_from(Way way, const Player *player)
{
    int phase = flight_phase(&way.routes->flight, &way.routes->chart.level->physics, player);
    return way_near(way, cell_of_feet(player->body.position), phase);
}
