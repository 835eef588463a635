/* Goes outward from the apex a row at a time, with the wedges of directions that rock has left
 * open. A cell well inside a wedge needs no ray. */
#include "view/sweep.h"

#define NEAR_PART 0.45 /* of a cone's range */
#define DOUBT 1e-6     /* far more than any rounding */
#define LEVEL 1e18     /* the slope that stands for no slope at all */

/* The directions between two slopes, each in columns for a unit up or down. */
typedef struct {
    double left, right;
} Wedge;

/* The half of a sweep that is above its apex, or below. */
typedef struct {
    const Stage *stage;
    const Sweep *sweep;
    Rect area; /* to mark */
    int dy, last_row;
    double left, right; /* no ray to the area goes further than these from the apex */
    bool reached;
} Half;

static void visit(const Half *half, Cell cell, bool in_the_open)
{
    const Sweep *sweep = half->sweep;
    Site *site = stage_site(half->stage, cell);
    if ((sweep->light ? site->light >= sweep->light : site->sight > sweep->sight) ||
        (sweep->dots_only && !sweep_is_dot(cell)))
        return;
    const Cone *cone = &sweep->cone;
    Vec centre = cell_centre(cell);
    double distance = vec_distance(centre, cone->apex);
    if ((!site->light && distance > sweep->unlit_range + SKIN) || !cone_contains(cone, centre) ||
        !(in_the_open || sight_clear(&half->stage->world->terrain, cone->apex, centre)))
        return;
    if (!site->light && !site->sight)
        LIST_PUSH(half->stage->survey->marked, cell);
    if (sweep->light)
        site->light = (uint8_t)sweep->light;
    else
        site->sight = (uint8_t)(sweep->sight + (distance < NEAR_PART * cone->range));
}

/* The cells of `open` whose centres, at that depth from the apex, are in the wedge. */
static void visit_row(Half *half, Span open, Wedge wedge, double depth)
{
    double x = half->sweep->cone.apex.x - 0.5;
    double left = x + greater(wedge.left * depth, half->left);
    double right = x + lesser(wedge.right * depth, half->right);
    if (left > right + 2 * DOUBT)
        return;
    int first = int_max(int_max(open.first.column, half->area.left), int_ceil(left - DOUBT));
    int last = int_min(int_min(open.last.column, half->area.left + half->area.columns - 1),
                       int_floor(right + DOUBT));
    half->reached |= first <= last;
    for (int column = first; column <= last; column++)
        visit(half, (Cell){column, open.first.row},
              column > left + DOUBT && column < right - DOUBT);
}

/* Keeps the directions that are within those cells at that depth. False if there is none. */
static bool narrow(Wedge *wedge, Span open, Vec apex, double depth)
{
    double left = open.first.column - apex.x, right = open.last.column + 1 - apex.x;
    if (depth <= 0)
        return left <= 0 && right >= 0;
    *wedge = (Wedge){greater(wedge->left, left / depth), lesser(wedge->right, right / depth)};
    return (wedge->left - wedge->right) * depth <= DOUBT;
}

/* The next stretch of a row without rock, from `cell` on. It is empty if it starts after `last`. */
static Span next_open(const Terrain *terrain, Cell cell, int last)
{
    while (cell.column <= last && terrain_is(terrain, cell.column, cell.row, TRAIT_SOLID))
        cell.column++;
    Span open = {cell, cell_offset(cell, -1, 0)};
    while (open.last.column < last &&
           !terrain_is(terrain, open.last.column + 1, cell.row, TRAIT_SOLID))
        open.last.column++;
    return open;
}

static void sweep_from_row(Half *half, int row, Wedge wedge)
{
    const Cone *cone = &half->sweep->cone;
    double middle = ((row + 0.5) * ROW_HEIGHT - cone->apex.y) * half->dy;
    double near = greater(middle - ROW_HEIGHT / 2, 0), far = middle + ROW_HEIGHT / 2;
    if (middle > cone->range + DOUBT || (row - half->last_row) * half->dy > 0)
        return;
    double left = clamp(lesser(wedge.left * near, wedge.left * far), half->left, half->right);
    double right = clamp(greater(wedge.right * near, wedge.right * far), half->left, half->right);
    int last = int_floor(cone->apex.x + right + DOUBT);
    for (Cell cell = {int_floor(cone->apex.x + left - DOUBT), row}; cell.column <= last;) {
        Span open = next_open(&half->stage->world->terrain, cell, last);
        cell.column = open.last.column + 1;
        Wedge through = wedge;
        if (open.first.column > last || !narrow(&through, open, cone->apex, near))
            continue;
        if (middle >= 0 && rect_contains(half->area, half->area.left, row))
            visit_row(half, open, through, greater(middle, DOUBT * DOUBT));
        if (narrow(&through, open, cone->apex, far))
            sweep_from_row(half, row + half->dy, through);
    }
}

/* At least the cone's directions that go that way. It is inside out if there is none. */
static Wedge wedge_of(const Cone *cone, int dy)
{
    double edge = greater(cone->edge - DOUBT, -1), sine = sqrt(1 - edge * edge);
    Wedge wedge = {-cone->axis.x >= edge ? -LEVEL : LEVEL, cone->axis.x >= edge ? LEVEL : -LEVEL};
    for (int side = -1; side <= 1; side += 2) {
        double x = cone->axis.x * edge - side * cone->axis.y * sine;
        double y = (cone->axis.y * edge + side * cone->axis.x * sine) * dy;
        if (y > 0)
            wedge = (Wedge){lesser(wedge.left, x / y), greater(wedge.right, x / y)};
    }
    return wedge;
}

bool sweep_mark(const Stage *stage, const Sweep *sweep)
{
    const Cone *cone = &sweep->cone;
    Rect area = rect_grow(stage->window, 1, 1);
    Half half = {stage, sweep, area, .left = clamp(area.left - cone->apex.x, -cone->range, 0) - 1,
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
