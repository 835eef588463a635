#include "sim/sight.h"

#define CLEAR 2.0 /* as a part of a line: beyond its end */
#define NEAR 1e-3 /* far more than any rounding */

/* A walk along one axis, in units of cells. */
typedef struct {
    double from, length;
    int step, cell;
    bool on_line; /* it runs along the grid line between `cell` - 1 and `cell` */
} Axis;

static Axis axis_between(double from, double to)
{
    Axis axis = {from, fabs(to - from), sign_of(to - from), int_floor(from), false};
    if (axis.cell == from && axis.step < 0)
        axis.cell--;
    axis.on_line = axis.cell == from && axis.step == 0;
    return axis;
}

/* From the start to the far side of the current cell. */
static double axis_to_next(const Axis *axis)
{
    return fabs(axis->cell + (axis->step >= 0) - axis->from);
}

static bool rock(const Terrain *terrain, int column, int row)
{
    return terrain_is(terrain, column, row, TRAIT_SOLID);
}

/* A line along the grid has a cell on each side, and is blocked once both sides hold rock that
 * touches: side by side, or at a corner. */
static double walk_grid_line(const Terrain *terrain, Axis along, int line, bool horizontal)
{
    bool was_before = false, was_after = false;
    for (double entered = 0; entered < along.length; along.cell += along.step) {
        bool before =
            horizontal ? rock(terrain, along.cell, line - 1) : rock(terrain, line - 1, along.cell);
        bool after = horizontal ? rock(terrain, along.cell, line) : rock(terrain, line, along.cell);
        if ((before || was_before) && (after || was_after))
            return entered / along.length;
        was_before = before;
        was_after = after;
        entered = axis_to_next(&along);
    }
    return CLEAR;
}

/* The part of the line that comes before rock, or CLEAR. */
static double walk(const Terrain *terrain, Vec from, Vec to)
{
    Axis x = axis_between(from.x, to.x), y = axis_between(from.y / ROW_HEIGHT, to.y / ROW_HEIGHT);
    if (y.on_line)
        return walk_grid_line(terrain, x, y.cell, true);
    if (x.on_line)
        return walk_grid_line(terrain, y, x.cell, false);
    double come = 0, whole = 1; /* on the axis that it last stepped along */
    while (!rock(terrain, x.cell, y.cell)) {
        double to_x = axis_to_next(&x), to_y = axis_to_next(&y);
        if (to_x >= x.length && to_y >= y.length)
            return CLEAR;
        /* Comparing products instead of quotients finds a corner exactly. */
        double lead = to_x * y.length - to_y * x.length;
        bool cross_x = to_x < x.length && (lead <= 0 || to_y >= y.length);
        bool cross_y = to_y < y.length && (lead >= 0 || to_x >= x.length);
        come = cross_x ? to_x : to_y;
        whole = cross_x ? x.length : y.length;
        if (cross_x && cross_y && rock(terrain, x.cell + x.step, y.cell) &&
            rock(terrain, x.cell, y.cell + y.step))
            break;
        x.cell += cross_x ? x.step : 0;
        y.cell += cross_y ? y.step : 0;
    }
    return come / whole;
}

/* Whether no rock comes even near the line, which is much quicker to tell than where it meets any.
 */
static bool in_the_open(const Terrain *terrain, Vec top, Vec bottom)
{
    Box box = box_inset((Box){lesser(top.x, bottom.x), top.y, greater(top.x, bottom.x), bottom.y},
                        -NEAR, -NEAR);
    Span span = span_of(box);
    if (!terrain_contains(terrain, span.first) || !terrain_contains(terrain, span.last))
        return false;
    double run = (bottom.x - top.x) / greater(bottom.y - top.y, SKIN);
    double reach = fabs(run) * (ROW_HEIGHT / 2 + NEAR) + NEAR;
    unsigned found = 0;
    for (int row = span.first.row; row <= span.last.row && !(found & TRAIT_SOLID); row++) {
        double x = top.x + run * ((row + 0.5) * ROW_HEIGHT - top.y);
        const uint8_t *tiles = terrain->rows[row];
        int last = (int)clamp(x + reach, span.first.column, span.last.column);
        for (int i = (int)clamp(x - reach, span.first.column, last); i <= last; i++)
            found |= TILE_TYPES[tiles[i]].traits;
    }
    return !(found & TRAIT_SOLID);
}

bool sight_clear(const Terrain *terrain, Vec a, Vec b)
{
    if (a.y < b.y ? in_the_open(terrain, a, b) : in_the_open(terrain, b, a))
        return true;
    /* One order for both directions, so that rounding cannot tell them apart. */
    bool forward = a.x < b.x || (a.x == b.x && a.y < b.y);
    return (forward ? walk(terrain, a, b) : walk(terrain, b, a)) == CLEAR;
}

bool sight_cast(const Terrain *terrain, Vec from, Vec to, Vec *hit)
{
    double part = walk(terrain, from, to);
    if (part == CLEAR)
        return false;
    *hit = vec_add(from, vec_scale(vec_sub(to, from), part));
    return true;
}

double sight_to_opaque(const Terrain *terrain, Vec from, Vec to, const Body *own, const Body *other)
{
    double part = INFINITY;
    LIST_EACH (const Body *const, body, terrain->opaque) {
        Box box = body_box(*body);
        bool beside = box.left > greater(from.x, to.x) || box.right < lesser(from.x, to.x);
        if (!beside && *body != own && *body != other)
            part = lesser(part, line_enters(from, to, box));
    }
    return part;
}

bool sight_reaches(const Terrain *terrain, const Body *from, const Body *to, const Platform *deck)
{
    Vec a = body_centre(from), b = body_centre(to);
    if (!terrain->level->rules->reach_ignores_walls)
        PLATFORMS_NEAR (platform, terrain, from->position)
            if (platform->solid && platform != deck && isfinite(line_enters(a, b, platform->box)))
                return false;
    return sight_clear(terrain, a, b);
}

static bool sees_part_of(const Cone *cone, const Terrain *terrain, Vec point, const Body *body)
{
    return cone_contains(cone, point) && sight_clear(terrain, cone->apex, point) &&
           isinf(sight_to_opaque(terrain, cone->apex, point, cone->owner, body));
}

bool cone_sees(const Cone *cone, const Terrain *terrain, Vec point)
{
    return sees_part_of(cone, terrain, point, NULL);
}

bool cone_sees_body(const Cone *cone, const Terrain *terrain, const Body *body)
{
    return sees_part_of(cone, terrain, body_eyes(body), body) ||
           sees_part_of(cone, terrain, body_ankles(body), body);
}
