#include "view/sweep.h"

#define NEAR_PART 0.45 /* of a cone's range */

/* The cells round the apex, the ends of both edges, and the arc's furthest point each way. */
static Span bounds(const Cone *cone)
{
    Vec along = vec_scale(cone->axis, cone->edge);
    Vec across = vec_scale((Vec){-cone->axis.y, cone->axis.x},
                           sqrt(greater(1 - cone->edge * cone->edge, 0)));
    const Vec ways[] = {
        vec_add(along, across), vec_sub(along, across), {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Span span = {cell_at(cone->apex), cell_at(cone->apex)};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        if (i >= 2 && vec_dot(ways[i], cone->axis) < cone->edge)
            continue;
        Cell cell = cell_at(vec_add(cone->apex, vec_scale(ways[i], cone->range)));
        span.first =
            (Cell){int_min(span.first.column, cell.column), int_min(span.first.row, cell.row)};
        span.last =
            (Cell){int_max(span.last.column, cell.column), int_max(span.last.row, cell.row)};
    }
    return span;
}

static void visit(const Stage *stage, const Sweep *sweep, Cell cell, Site *site, bool in_the_open)
{
    const Cone *cone = &sweep->cone;
    if ((sweep->light ? site->light >= sweep->light : site->sight > sweep->sight) ||
        (sweep->dots_only && !sweep_is_dot(cell)))
        return;
    Vec centre = cell_centre(cell);
    double distance = vec_distance(centre, cone->apex);
    if ((!site->light && distance > sweep->unlit_range + SKIN) || !cone_contains(cone, centre) ||
        !(in_the_open || sight_clear(&stage->world->terrain, cone->apex, centre)))
        return;
    if (sweep->light)
        site->light = (uint8_t)sweep->light;
    else
        site->sight = (uint8_t)(sweep->sight + (distance < NEAR_PART * cone->range));
}

/* What the rows so far say of the next, in columns from the apex's. */
typedef struct {
    int clear;  /* before this, there is no rock between a cell and the apex */
    int roofed; /* before this, a whole stretch of rock is between them */
    int wall;   /* this one has been rock in every row, and hides all beyond it */
} Shadows;

static void sweep_row(const Stage *stage, const Sweep *sweep, Cell start, int dx, int columns,
                      Shadows *shadows)
{
    Site *site = stage_site(stage, start);
    if (shadows->wall < columns && !site[(ptrdiff_t)shadows->wall * dx].solid)
        shadows->wall = columns;
    double unlit = sweep->unlit_range + SKIN;
    for (int i = 0, end = int_min(columns, shadows->wall); i < end; i++, site += dx) {
        if (site->solid)
            shadows->clear = int_min(shadows->clear, i);
        else if (i >= shadows->roofed && (site->light || i - 1 <= unlit))
            visit(stage, sweep, cell_offset(start, i * dx, 0), site, i < shadows->clear);
    }
}

/* How many cells on end are rock, or are not. */
static int run_of(const Site *site, int dx, int columns, bool solid)
{
    int count = 0;
    for (; count < columns && site->solid == solid; site += dx)
        count++;
    return count;
}

/* Goes outward, a row at a time. If it starts at the apex, most cells need no ray. */
static void sweep_quarter(const Stage *stage, const Sweep *sweep, Cell start, Cell corner)
{
    bool from_apex = cell_equal(start, cell_at(sweep->cone.apex));
    int dx = corner.column < start.column ? -1 : 1, dy = corner.row < start.row ? -1 : 1;
    int columns = abs(corner.column - start.column) + 1;
    int open = run_of(stage_site(stage, start), dx, columns, false);
    Shadows shadows = {from_apex ? open : 0, 0, from_apex && open ? open : columns};
    for (Cell cell = start; cell.row != corner.row + dy && shadows.roofed < columns;
         cell.row += dy) {
        sweep_row(stage, sweep, cell, dx, columns, &shadows);
        if (from_apex && cell.row != start.row)
            shadows.roofed =
                int_max(shadows.roofed, run_of(stage_site(stage, cell), dx, columns, true));
    }
}

bool sweep_mark(const Stage *stage, const Sweep *sweep)
{
    Span span = bounds(&sweep->cone);
    Rect near = rect_grow(stage->window, 1, 1);
    int left = int_max(span.first.column, near.left), top = int_max(span.first.row, near.top);
    int right = int_min(span.last.column, near.left + near.columns - 1);
    int bottom = int_min(span.last.row, near.top + near.rows - 1);
    if (left > right || top > bottom)
        return false;
    Cell apex = cell_at(sweep->cone.apex);
    Cell start = {int_clamp(apex.column, left, right), int_clamp(apex.row, top, bottom)};
    const Cell corners[] = {{left, top}, {right, top}, {left, bottom}, {right, bottom}};
    for (int i = 0; i < COUNT_OF(corners); i++)
        sweep_quarter(stage, sweep, start, corners[i]);
    return true;
}
