#include "edit/waypoints.h"

#include "data/legend.h"
#include "edit/definition.h"

#include <string.h>

static const char DIGITS[] = "1234567890";

/* The map as it is being changed, and the route of each letter, or NULL. */
typedef struct {
    Document *document;
    Block map;
    char *routes[LEVEL_LETTERS];
    Cell enemy;
} Router;

static double distance(Cell a, Cell b)
{
    return vec_distance(cell_feet(a), cell_feet(b));
}

static const char *route_at(const Router *router, Cell cell)
{
    int letter = legend_index((unsigned char)block_get(&router->map, cell));
    return letter >= 0 && router->routes[letter] ? router->routes[letter] : "";
}

/* The distance from `from` to the nearest such digit but for one at `skipped`, or infinity. */
static double nearest(const Router *router, char digit, Cell from, Cell skipped, Cell *found)
{
    double least = INFINITY;
    BLOCK_EACH (cell, &router->map) {
        if (*block_at(&router->map, cell) == digit && !cell_equal(cell, skipped) &&
            distance(cell, from) < least) {
            least = distance(cell, from);
            *found = cell;
        }
    }
    return least;
}

/* Whether the enemy at `from` would go to that digit at `stop`. A tie counts as `tie`. */
static bool would_go(const Router *router, Cell from, char digit, Cell stop, bool tie)
{
    double own = distance(from, stop), other = nearest(router, digit, from, stop, &(Cell){0});
    return own == other ? tie : own < other;
}

static bool another_would_go(const Router *router, char digit, Cell stop)
{
    BLOCK_EACH (cell, &router->map)
        if (strchr(route_at(router, cell), digit) && !cell_equal(cell, router->enemy) &&
            would_go(router, cell, digit, stop, true))
            return true;
    return false;
}

static void put(Router *router, Cell cell, char glyph)
{
    grid_put(router->document, cell, glyph);
    block_free(&router->map);
    router->map = grid_read_all(router->document);
}

static bool is_grass(const Router *router, int column, int row)
{
    return block_get(&router->map, (Cell){column, row}) == TILE_TYPES[TILE_GRASS].glyph;
}

static void clear_old_route(Router *router)
{
    for (const char *digit = DIGITS; *digit; digit++) {
        Cell stop = {0};
        if (!strchr(route_at(router, router->enemy), *digit) ||
            isinf(nearest(router, *digit, router->enemy, router->enemy, &stop)) ||
            another_would_go(router, *digit, stop))
            continue;
        bool in_grass = is_grass(router, stop.column - 1, stop.row) &&
                        is_grass(router, stop.column + 1, stop.row);
        put(router, stop, TILE_TYPES[in_grass ? TILE_GRASS : TILE_AIR].glyph);
    }
}

static bool add_stop(Router *router, Cell stop, Buffer *route, Error *error)
{
    char there = grid_get(router->document, stop);
    bool is_free = there == ' ' || is_grass(router, stop.column, stop.row);
    for (const char *digit = DIGITS; *digit; digit++) {
        bool is_new = is_free && !strchr(buffer_text(route), *digit) &&
                      !another_would_go(router, *digit, stop);
        if ((is_new || there == *digit) && would_go(router, router->enemy, *digit, stop, false)) {
            put(router, stop, *digit);
            buffer_printf(route, "%s%c", route->length ? "," : "", *digit);
            return true;
        }
    }
    return FAIL(error, (Place){0}, "%s",
                is_free ? "every digit would mislead someone here (choose a cell nearer to it)"
                        : "a waypoint needs a cell of air or grass");
}

bool waypoints_set_route(Document *document, Cell enemy, const CellList *stops, Error *error)
{
    char *definition = letter_definition(document, grid_get(document, enemy));
    if (!definition)
        return FAIL(error, (Place){0}, "there is no enemy here");
    Router router = {document, grid_read_all(document), .enemy = enemy};
    for (int i = 0; i < LEVEL_LETTERS; i++) {
        char *other = letter_definition(document, LETTERS[i]);
        router.routes[i] = other ? definition_get(other, "route") : NULL;
        free(other);
    }
    clear_old_route(&router);
    Buffer route = {0};
    bool done = true;
    for (int i = 0; done && i < stops->count; i++)
        done = add_stop(&router, stops->items[i], &route, error);
    definition_set(&definition, "route", route.data);
    done = done && thing_redefine(document, enemy, definition, false, error);
    for (int i = 0; i < LEVEL_LETTERS; i++)
        free(router.routes[i]);
    block_free(&router.map);
    buffer_free(&route);
    free(definition);
    return done;
}
