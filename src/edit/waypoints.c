#include "edit/waypoints.h"

#include "data/legend.h"
#include "edit/definition.h"

#include <ctype.h>
#include <string.h>

static const char DIGITS[] = "1234567890";

typedef struct {
    Cell cell;
    const char *route;
} Walker;

/* Who goes where on a map, while one enemy's route is being made. */
typedef struct {
    Document *document;
    Cell enemy;
    char *routes[LEVEL_LETTERS]; /* or NULL */
    LIST(Walker) others;
    CellList waypoints[LEVEL_DIGITS];
    Buffer route;
} Router;

static double distance(Cell a, Cell b)
{
    return vec_distance(cell_feet(a), cell_feet(b));
}

/* But for one at `skipped`. NULL if there is none. */
static Cell *nearest(const CellList *cells, Cell from, Cell skipped)
{
    Cell *best = NULL;
    LIST_EACH (Cell, cell, *cells)
        if (!cell_equal(*cell, skipped) && (!best || distance(*cell, from) < distance(*best, from)))
            best = cell;
    return best;
}

static Router survey(const Block *map, Document *document, Cell enemy)
{
    Router router = {document, enemy};
    for (int i = 0; document && i < LEVEL_LETTERS; i++) {
        char *definition = letter_definition(document, LETTERS[i]);
        router.routes[i] = definition ? definition_get(definition, "route") : NULL;
        free(definition);
    }
    BLOCK_EACH (cell, map) {
        int glyph = (unsigned char)*block_at(map, cell);
        int letter = glyph > '9' ? legend_index((uint32_t)glyph) : -1;
        if (isdigit(glyph))
            LIST_PUSH(router.waypoints[glyph - '0'], cell);
        else if (letter >= 0 && router.routes[letter] && !cell_equal(cell, enemy))
            LIST_PUSH(router.others, (Walker){cell, router.routes[letter]});
    }
    return router;
}

static Router router_open(Document *document, Cell enemy)
{
    Block map = grid_read_all(document);
    Router router = survey(&map, document, enemy);
    block_free(&map);
    return router;
}

static void router_close(Router *router)
{
    for (int i = 0; i < LEVEL_LETTERS; i++)
        free(router->routes[i]);
    for (int i = 0; i < LEVEL_DIGITS; i++)
        LIST_FREE(router->waypoints[i]);
    LIST_FREE(router->others);
    buffer_free(&router->route);
}

/* Whether an enemy at `from` would go to that digit at `stop`. A tie counts as `tie`. */
static bool would_go(const Router *router, Cell from, char digit, Cell stop, bool tie)
{
    const Cell *rival = nearest(&router->waypoints[digit - '0'], from, stop);
    double own = distance(from, stop), other = rival ? distance(from, *rival) : INFINITY;
    return own == other ? tie : own < other;
}

static bool another_would_go(const Router *router, char digit, Cell stop)
{
    LIST_EACH (const Walker, other, router->others)
        if (strchr(other->route, digit) && would_go(router, other->cell, digit, stop, true))
            return true;
    return false;
}

static void clear_route(Router *router, const char *route)
{
    for (const char *digit = DIGITS; route && *digit; digit++) {
        CellList *cells = &router->waypoints[*digit - '0'];
        Cell *stop = strchr(route, *digit) ? nearest(cells, router->enemy, router->enemy) : NULL;
        if (stop && !another_would_go(router, *digit, *stop)) {
            grid_lift(router->document, *stop);
            size_t later = (size_t)(--cells->count - (stop - cells->items));
            memmove(stop, stop + 1, later * sizeof *stop);
        }
    }
}

static void put_stop(Router *router, Cell stop, char digit)
{
    grid_put(router->document, stop, digit);
    LIST_PUSH(router->waypoints[digit - '0'], stop);
    buffer_printf(&router->route, "%s%c", router->route.length ? "," : "", digit);
}

/* Takes the first of those digits that will do. */
static bool add_stop(Router *router, Cell stop, const char *digits, Error *error)
{
    char there = grid_get(router->document, stop);
    bool is_free = there == ' ' || there == TILE_TYPES[TILE_GRASS].glyph;
    for (const char *digit = digits; *digit; digit++) {
        bool is_new = is_free && !strchr(buffer_text(&router->route), *digit) &&
                      !another_would_go(router, *digit, stop);
        if ((is_new || there == *digit) && would_go(router, router->enemy, *digit, stop, false)) {
            put_stop(router, stop, *digit);
            return true;
        }
    }
    return FAIL(error, (Place){0}, "%s",
                is_free ? "every digit would mislead someone here (choose a cell nearer to it)"
                        : "a waypoint needs a cell of air or grass");
}

bool waypoints_set_route(Document *document, Cell enemy, const CellList *stops, Error *error)
{
    char letter = grid_get(document, enemy), *definition = letter_definition(document, letter);
    if (!definition)
        return FAIL(error, (Place){0}, "there is no enemy here");
    Router router = router_open(document, enemy);
    clear_route(&router, router.routes[legend_index((uint32_t)letter)]);
    bool done = true;
    for (int i = 0; done && i < stops->count; i++)
        done = add_stop(&router, stops->items[i], DIGITS, error);
    definition_set(&definition, "route", router.route.data);
    done = done && thing_redefine(document, enemy, definition, false, error);
    router_close(&router);
    free(definition);
    return done;
}

void waypoints_find(const Block *block, Cell enemy, const char *definition, CellList *stops)
{
    char *route = definition_get(definition, "route");
    stops->count = 0;
    if (!route)
        return;
    Router router = survey(block, NULL, enemy);
    for (const char *at = route;; at += 2) {
        bool is_digit = isdigit((unsigned char)*at) && (at[1] == ',' || !at[1]);
        const Cell *stop = is_digit ? nearest(&router.waypoints[*at - '0'], enemy, enemy) : NULL;
        if (stop)
            LIST_PUSH(*stops, *stop);
        else
            stops->count = 0;
        if (!stop || !at[1])
            break;
    }
    router_close(&router);
    free(route);
}

bool waypoints_put_enemy(Document *document, Cell enemy, const char *definition, char liked,
                         const CellList *stops, Error *error)
{
    Router router = router_open(document, enemy);
    char *old = definition_get(definition, "route"), *changed = memory_string(definition);
    for (size_t i = 0; i < (size_t)stops->count; i++) {
        char *digits = string_format("%c%s", old[2 * i], DIGITS);
        /* If no digit will do, its beat shows where it goes instead. */
        if (!add_stop(&router, stops->items[i], digits, error))
            put_stop(&router, stops->items[i], *digits);
        free(digits);
    }
    definition_set(&changed, "route", router.route.data);
    char letter = thing_letter(document, changed, liked, error);
    if (letter)
        grid_put(document, enemy, letter);
    router_close(&router);
    free(changed);
    free(old);
    return letter != '\0';
}
