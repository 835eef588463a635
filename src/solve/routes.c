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
    Flooded floods[MOST_FLOODS];
    int flood_count;
    uint64_t uses;
    Flood *unfinished;
    bool in_trial;
    int failed_trials; /* in a row */
};

static Flooded *longest_unused(Routes *routes)
{
    Flooded *oldest = routes->floods;
    for (int i = 1; i < routes->flood_count; i++)
        if (routes->floods[i].last_use < oldest->last_use)
            oldest = &routes->floods[i];
    return oldest;
}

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
    double share = (double)budget->limit / MEMORY_SHARE;
    Routes *routes = memory_zeroed(1, sizeof *routes);
    *routes = (Routes){budget, chart_create(world), flight, (size_t)flood_bytes,
                       .most_floods = (int)clamp(share / flood_bytes, 1, MOST_FLOODS)};
    return routes;
}

void routes_destroy(Routes *routes)
{
    if (!routes)
        return;
    for (int i = 0; i < routes->flood_count; i++)
        free(routes->floods[i].lengths);
    flood_close(routes->unfinished);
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
static Flooded *free_entry(Routes *routes)
{
    size_t bytes = routes->flood_bytes;
    bool grows =
        routes->flood_count < routes->most_floods && budget_has_room(routes->budget, bytes);
    if ((grows || !routes->flood_count) && budget_take(routes->budget, bytes)) {
        Length *lengths = memory_resize(NULL, bytes);
        routes->floods[routes->flood_count++] = (Flooded){.lengths = lengths};
    }
    return routes->flood_count ? longest_unused(routes) : NULL;
}

void routes_begin_trial(Routes *routes)
{
    routes->in_trial = true;
}

bool routes_end_trial(Routes *routes)
{
    routes->in_trial = false;
    routes->failed_trials = routes->unfinished ? routes->failed_trials + 1 : 0;
    return !routes->unfinished;
}

bool routes_work(Routes *routes)
{
    if (routes->unfinished && !flood_work(routes->unfinished)) {
        flood_close(routes->unfinished);
        routes->unfinished = NULL;
    }
    return routes->unfinished != NULL;
}

static const Length *lengths_to(Routes *routes, Destination destination)
{
    if (routes->budget->spent || routes->unfinished)
        return NULL;
    for (Flooded *known = routes->floods; known < routes->floods + routes->flood_count; known++) {
        if (same(&known->destination, &destination)) {
            known->last_use = ++routes->uses;
            return known->lengths;
        }
    }
    Flooded *entry = free_entry(routes);
    if (!entry)
        return NULL;
    entry->destination = destination;
    entry->last_use = ++routes->uses;
    routes->unfinished = flood_open(&routes->chart, &routes->flight, destination, entry->lengths);
    /* A trial that needs more floods than the cache holds would fail for ever. */
    if (routes->in_trial && routes->failed_trials < routes->flood_count)
        return NULL;
    while (routes_work(routes))
        continue;
    return entry->lengths;
}

Distances routes_to(Routes *routes, Destination destination)
{
    return (Distances){routes, lengths_to(routes, destination)};
}

int distance_at(Distances distances, Cell cell, int phase)
{
    int index = chart_index(&distances.routes->chart, cell);
    if (!distances.lengths || index < 0)
        return LENGTH_NONE;
    return distances
        .lengths[(size_t)index * (size_t)distances.routes->flight.phases.count + (size_t)phase];
}

int distance_near(Distances distances, Cell cell, int phase)
{
    static const Cell NEARBY[] = {{0, 0}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    int length = LENGTH_NONE;
    for (int i = 0; length == LENGTH_NONE && i < COUNT_OF(NEARBY); i++)
        length = distance_at(
            distances, (Cell){cell.column + NEARBY[i].column, cell.row + NEARBY[i].row}, phase);
    return length;
}

int distance_from(Distances distances, const Player *player)
{
    int phase =
        flight_phase(&distances.routes->flight, &distances.routes->chart.level->physics, player);
    return distance_near(distances, cell_of_feet(player->body.position), phase);
}
