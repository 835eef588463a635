#include "view/sweep.h"

#include <limits.h>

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

/* Goes outward, a row at a time. If it starts at the apex, a cell needs no ray when the rectangle
 * between the two has no rock, and a row that is all rock hides the rest. */
static void sweep_quarter(const Stage *stage, const Sweep *sweep, Cell start, Cell corner)
{
    bool from_apex = cell_equal(start, cell_at(sweep->cone.apex));
    int dx = corner.column < start.column ? -1 : 1, dy = corner.row < start.row ? -1 : 1;
    int columns = abs(corner.column - start.column) + 1, clear = from_apex ? INT_MAX : 0;
    for (int row = start.row; row != corner.row + dy; row += dy) {
        Site *site = stage_site(stage, (Cell){start.column, row});
        bool open = false;
        for (int i = 0; i < columns; i++, site += dx) {
            if (site->solid)
                clear = int_min(clear, i);
            else
                visit(stage, sweep, (Cell){start.column + i * dx, row}, site, i < clear);
            open |= !site->solid;
        }
        if (from_apex && !open && row != start.row)
            return;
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
