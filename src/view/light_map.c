#include "view/light_map.h"

#include "view/camera.h"

#define UNLIT_CELL(id, glyph, traits, ...) {TILE_##id, ((traits)&TRAIT_SOLID) != 0},
static const CellLight UNLIT[TILE_COUNT] = {TILE_LIST(UNLIT_CELL)};

static void fill_row(const LightMap *map, const Terrain *terrain, int row, bool roofed)
{
    int left = map->area.left, count = map->area.columns, columns = terrain->level->columns;
    int nearest = int_clamp(row, 0, terrain->level->rows - 1);
    const uint8_t *tiles = terrain->rows[nearest];
    CellLight *cells = light_map_at(map, (Cell){left, row});
    CellLight rock = UNLIT[TILE_ROCK], air = UNLIT[TILE_AIR];
    int first = int_clamp(-left, 0, count), end = int_clamp(columns - left, first, count), i = 0;
    for (; i < first; i++)
        cells[i] = rock;
    for (; row == nearest && i < end; i++)
        cells[i] = UNLIT[tiles[left + i]];
    for (; i < end; i++)
        cells[i] = (row < 0 ? roofed : tiles[left + i] == TILE_ROCK) ? rock : air;
    for (; i < count; i++)
        cells[i] = rock;
}

void light_map_reset(LightMap *map, const Terrain *terrain, Rect window)
{
    Rect area = map->area = rect_grow(window, LIGHT_MAP_MARGIN, LIGHT_MAP_MARGIN);
    map->cells =
        memory_resize(map->cells, (size_t)area.columns * (size_t)area.rows * sizeof(CellLight));
    map->marked.count = 0;
    bool roofed = area.top < 0 && camera_roofed(terrain->level);
    for (int row = area.top; row < area.top + area.rows; row++)
        fill_row(map, terrain, row, roofed);
}

void light_map_unmark(LightMap *map)
{
    LIST_EACH (const Cell, cell, map->marked) {
        CellLight *here = light_map_at(map, *cell);
        here->light = LIGHT_NONE;
        here->sight = SIGHT_NONE;
    }
    map->marked.count = 0;
}

void light_map_free(LightMap *map)
{
    free(map->cells);
    free(map->marked.items);
    *map = (LightMap){0};
}

#define EPSILON 1e-6    /* far more than any rounding */
#define FLAT_SLOPE 1e18 /* stands for a horizontal direction, whose slope is infinite */

/* A sweep goes outward from the apex a row at a time, with the wedges that rock has left open, and
 * a cell well inside a wedge needs no ray. A wedge is the directions between two slopes, each in
 * columns for a unit up or down. */
typedef struct {
    double left, right;
} Wedge;

/* The half of a sweep that is above its apex, or below. */
typedef struct {
    LightMap *map;
    const Terrain *terrain;
    const Sweep *sweep;
    Rect area; /* to mark */
    int dy, last_row;
    double left, right; /* no ray to the area goes further than these from the apex */
    bool reached;
} HalfSweep;

static void visit(const HalfSweep *half, Cell cell, bool in_the_open)
{
    const Sweep *sweep = half->sweep;
    CellLight *here = light_map_at(half->map, cell);
    if (sweep->light ? here->light >= sweep->light : here->sight >= sweep->sight)
        return;
    const Cone *cone = &sweep->cone;
    Vec centre = cell_centre(cell);
    double distance = vec_distance(centre, cone->apex);
    if ((!here->light && distance > sweep->unlit_range + SKIN) || !cone_contains(cone, centre) ||
        !(in_the_open || sight_clear(half->terrain, cone->apex, centre)))
        return;
    if (half->terrain->opaque.count &&
        isfinite(sight_to_opaque(half->terrain, cone->apex, centre, cone->owner, NULL)))
        return;
    if (!here->light && !here->sight)
        LIST_PUSH(half->map->marked, cell);
    if (sweep->light)
        here->light = (uint8_t)sweep->light;
    else
        here->sight = (uint8_t)sweep->sight;
}

/* Visits the cells of `open` whose centres, at that depth from the apex, are in the wedge. */
static void visit_row(HalfSweep *half, Span open, Wedge wedge, double depth)
{
    double x = half->sweep->cone.apex.x - 0.5;
    double left = x + greater(wedge.left * depth, half->left);
    double right = x + lesser(wedge.right * depth, half->right);
    if (left > right + 2 * EPSILON)
        return;
    int first = int_max(int_max(open.first.column, half->area.left), int_ceil(left - EPSILON));
    int last = int_min(int_min(open.last.column, half->area.left + half->area.columns - 1),
                       int_floor(right + EPSILON));
    half->reached |= first <= last;
    for (int column = first; column <= last; column++)
        visit(half, (Cell){column, open.first.row},
              column > left + EPSILON && column < right - EPSILON);
}

/* Narrows the wedge to the directions that are within `open` at that depth. False if none is. */
static bool narrow(Wedge *wedge, Span open, Vec apex, double depth)
{
    double left = open.first.column - apex.x, right = open.last.column + 1 - apex.x;
    if (depth <= 0)
        return left <= 0 && right >= 0;
    *wedge = (Wedge){greater(wedge->left, left / depth), lesser(wedge->right, right / depth)};
    return (wedge->left - wedge->right) * depth <= EPSILON;
}

/* The next stretch of a row without rock, from `cell` on. It is empty if it starts after `last`. */
static Span next_open(const Terrain *terrain, Cell cell, int last)
{
    while (cell.column <= last && terrain_is(terrain, cell.column, cell.row, TRAIT_SOLID))
        cell.column++;
    Span open = {cell, {cell.column - 1, cell.row}};
    while (open.last.column < last &&
           !terrain_is(terrain, open.last.column + 1, cell.row, TRAIT_SOLID))
        open.last.column++;
    return open;
}

static void sweep_from_row(HalfSweep *half, int row, Wedge wedge)
{
    const Cone *cone = &half->sweep->cone;
    double middle = ((row + 0.5) * ROW_HEIGHT - cone->apex.y) * half->dy;
    double near = greater(middle - ROW_HEIGHT / 2, 0), far = middle + ROW_HEIGHT / 2;
    if (middle > cone->range + EPSILON || (row - half->last_row) * half->dy > 0)
        return;
    double left = clamp(lesser(wedge.left * near, wedge.left * far), half->left, half->right);
    double right = clamp(greater(wedge.right * near, wedge.right * far), half->left, half->right);
    int last = int_floor(cone->apex.x + right + EPSILON);
    for (Cell cell = {int_floor(cone->apex.x + left - EPSILON), row}; cell.column <= last;) {
        Span open = next_open(half->terrain, cell, last);
        cell.column = open.last.column + 1;
        Wedge through = wedge;
        if (open.first.column > last || !narrow(&through, open, cone->apex, near))
            continue;
        if (middle >= 0 && rect_contains(half->area, half->area.left, row))
            visit_row(half, open, through, greater(middle, EPSILON * EPSILON));
        if (narrow(&through, open, cone->apex, far))
            sweep_from_row(half, row + half->dy, through);
    }
}

/* A wedge that holds all the cone's directions up (dy -1) or down (1). Its `left` is greater than
 * its `right` if there are none. */
static Wedge wedge_of(const Cone *cone, int dy)
{
    double edge = greater(cone->edge - EPSILON, -1), sine = sqrt(1 - edge * edge);
    Wedge wedge = {-cone->axis.x >= edge ? -FLAT_SLOPE : FLAT_SLOPE,
                   cone->axis.x >= edge ? FLAT_SLOPE : -FLAT_SLOPE};
    for (int side = -1; side <= 1; side += 2) {
        double x = cone->axis.x * edge - side * cone->axis.y * sine;
        double y = (cone->axis.y * edge + side * cone->axis.x * sine) * dy;
        if (y > 0)
            wedge = (Wedge){lesser(wedge.left, x / y), greater(wedge.right, x / y)};
    }
    return wedge;
}

bool light_map_sweep(LightMap *map, const Terrain *terrain, Rect window, const Sweep *sweep)
{
    const Cone *cone = &sweep->cone;
    Rect area = rect_grow(window, 1, 1);
    HalfSweep half = {map,
                      terrain,
                      sweep,
                      area,
                      .left = clamp(area.left - cone->apex.x, -cone->range, 0) - 1,
                      .right = clamp(area.left + area.columns - cone->apex.x, 0, cone->range) + 1};
    double row = cone->apex.y / ROW_HEIGHT;
    for (half.dy = -1; half.dy <= 1; half.dy += 2) {
        Wedge wedge = wedge_of(cone, half.dy);
        half.last_row = half.dy < 0 ? area.top : area.top + area.rows - 1;
        if (wedge.left <= wedge.right)
            sweep_from_row(&half, half.dy < 0 ? int_ceil(row) - 1 : int_floor(row), wedge);
    }
    return half.reached;
}
