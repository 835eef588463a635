#include "view/camera.h"

enum {
    RETREAT = 6,     /* columns that the player may go back before their heading changes */
    CATCH_UP = 2,    /* the most columns that following scrolls for each that the player gains */
    EDGE = 5,        /* columns always kept; CAMERA_AHEAD less one jump */
    BEHIND = 14,     /* columns kept behind a player on the ground, who may turn and jump */
    HEADROOM = 3,    /* rows kept above the feet in the air */
    LEGROOM = 4,     /* and below them, when turning pages */
    TURN_SPARE = 4,  /* columns that a page turn leaves, so that looking back does not undo it */
    SHIFT_SPARE = 1, /* rows, likewise */
    BRINK = 2,       /* columns in front of the player at which a drop is looked into */
};

#define STILL_DISTANCE 0.01 /* in a tick */

/* How much to keep in view before (left of, above) and after the player's cell. */
typedef struct {
    int before, after;
} Margins;

/* Each lies within the one before. */
typedef struct {
    Leeway map;
    Leeway needed; /* at once */
    Leeway wanted; /* and worth moving for */
    Leeway best;   /* for a window that is moving anyway */
} Choices;

bool camera_roofed(const Level *level)
{
    for (int column = 0; column < level->columns; column++)
        if (level->tiles[column] != TILE_ROCK)
            return false;
    return true;
}

static int columns_ahead(int columns)
{
    return int_max(CAMERA_AHEAD, columns / 5);
}

static Margins standing_margins(int rows)
{
    int spare = int_max(rows - 1 - 2 * SHIFT_SPARE, 0);
    int below = int_min(int_max(CAMERA_BELOW, rows / 4), spare * 2 / 5);
    return (Margins){int_min(int_max(CAMERA_ABOVE, rows / 3), spare - below), below};
}

static int confine_left(int left, const Level *level, int columns)
{
    int spare = level->columns - columns;
    return spare < 0 ? spare / 2 : int_clamp(left, 0, spare);
}

/* A short map stands low in the window, under its sky, unless it has a roof. */
static int confine_top(int top, const Level *level, int rows)
{
    bool roofed = camera_roofed(level);
    int spare = rows - level->rows;
    int lowest = spare < 0 ? 1 - spare : spare / (roofed ? 2 : 3) - spare;
    return int_min(roofed ? int_max(top, 0) : top, lowest);
}

static Leeway whole_map(const Level *level, Rect window)
{
    enum { FAR = 1 << 24 };
    int columns = window.columns, rows = window.rows;
    return (Leeway){columns,
                    rows,
                    {confine_left(-FAR, level, columns), confine_left(FAR, level, columns)},
                    {confine_top(-FAR, level, rows), confine_top(FAR, level, rows)}};
}

static void keep(Leeway *leeway, Cell at, Margins across, Margins down)
{
    leeway_show(leeway, (Rect){at.column - across.before, at.row - down.before,
                               across.before + 1 + across.after, down.before + 1 + down.after});
}

/* The rows from the feet down to the floor just in front of them, or 0 if it is beyond `most`. */
static int drop_ahead(const World *world, Cell feet, int most)
{
    int column = feet.column + BRINK * world->player.body.facing;
    for (int rows = 0; rows <= most; rows++)
        if (terrain_is(&world->terrain, column, feet.row + rows, TRAIT_SOLID | TRAIT_LEDGE))
            return rows;
    return 0;
}

static Margins side_margins(const Camera *camera, const Body *body, bool settled)
{
    int ahead = columns_ahead(camera->window.columns);
    if (camera->mode == CAMERA_FOLLOW)
        return (Margins){ahead, ahead};
    if (!settled)
        return (Margins){EDGE, EDGE};
    return body->facing > 0 ? (Margins){BEHIND, ahead} : (Margins){ahead, BEHIND};
}

/* A player who is `settled` can choose where to go next. `heading` is as for framing_subjects. */
static Choices list_choices(const Camera *camera, const World *world, bool settled, int heading)
{
    const Body *body = &world->player.body;
    Cell at = camera_cell(body);
    Margins none = {0}, down = standing_margins(camera->window.rows);
    Subjects subjects = framing_subjects(world, camera->window, heading);
    Leeway leeway = whole_map(world->level, camera->window);
    Choices choices = {.map = leeway};

    keep(&leeway, at, (Margins){EDGE, EDGE}, (Margins){HEADROOM, 1});
    leeway_show_subjects(&leeway, &subjects, CONCERN_SEES);
    int below = settled || camera->mode == CAMERA_FOLLOW ? down.after : LEGROOM;
    keep(&leeway, at, side_margins(camera, body, settled), (Margins){0, below});
    choices.needed = leeway;

    leeway_show_subjects(&leeway, &subjects, CONCERN_COULD_SEE);
    if (settled)
        keep(&leeway, at, none, down);
    if (camera_is_still(body))
        keep(&leeway, at, none, (Margins){0, drop_ahead(world, at, leeway.rows - down.before - 1)});
    choices.wanted = leeway;

    leeway_show_subjects(&leeway, &subjects, CONCERN_NEXT);
    choices.best = leeway;
    return choices;
}

/* The page on which the player, going this way, has the most in front of them. */
static int page_left(int columns, int column, int direction)
{
    int behind = columns_ahead(columns) + TURN_SPARE;
    return direction > 0 ? column - behind : column + behind + 1 - columns;
}

static int page_top(int rows, int row, int direction)
{
    Margins margins = standing_margins(rows);
    return direction > 0 ? row - margins.before - SHIFT_SPARE
                         : row + margins.after + SHIFT_SPARE + 1 - rows;
}

/* A page keeps clear of the limits of its leeway, or a guard's next step would turn it again. The
 * map's own limits come no nearer. */
static Range with_spare(Range range, Range map, int spare)
{
    spare = int_min(spare, (range.most - range.least) / 2);
    return (Range){range.least + (range.least > map.least ? spare : 0),
                   range.most - (range.most < map.most ? spare : 0)};
}

static Rect window_at(const Leeway *leeway, Cell corner)
{
    return (Rect){corner.column, corner.row, leeway->columns, leeway->rows};
}

/* Moves the corner up or down by at most so many rows, away from blank ones. */
static Cell trim_blank_rows(const Leeway *leeway, const World *world, Cell corner, int most)
{
    for (int i = 0; i < most; i++) {
        int pull = framing_pull(&world->terrain, window_at(leeway, corner));
        if (!pull)
            break;
        corner = leeway_nearest(*leeway, (Cell){corner.column, corner.row + pull});
    }
    return corner;
}

static Cell best_page(const Choices *choices, const World *world, Cell direction)
{
    Cell at = camera_cell(&world->player.body);
    Leeway leeway = choices->best;
    leeway.left = with_spare(leeway.left, choices->map.left, TURN_SPARE);
    leeway.top = with_spare(leeway.top, choices->map.top, SHIFT_SPARE);
    Cell page = {page_left(leeway.columns, at.column, direction.column),
                 page_top(leeway.rows, at.row, direction.row)};
    return trim_blank_rows(&leeway, world, leeway_nearest(leeway, page), leeway.rows);
}

static Cell turn_pages(const Camera *camera, const World *world)
{
    const Body *body = &world->player.body;
    /* A bounce is as good a moment to look ahead as standing is. */
    bool bounced = camera->falling && body->velocity.y < 0;
    bool settled = body->on_ground || bounced;
    Cell corner = {camera->window.left, camera->window.top};
    Cell wanted = leeway_nearest(list_choices(camera, world, settled, 0).wanted, corner);
    if (cell_equal(wanted, corner))
        return corner;
    Choices choices = list_choices(camera, world, settled, camera->heading);
    Cell direction = {body->riding ? camera->heading : body->facing, wanted.row - corner.row};
    Cell page = best_page(&choices, world, direction);
    return (Cell){wanted.column == corner.column ? corner.column : page.column,
                  wanted.row == corner.row ? corner.row : page.row};
}

/* Where following has the window once the player has gone far enough one way. */
static int leading_left(const Camera *camera, int column)
{
    int columns = camera->window.columns;
    return column - columns / 2 + camera->heading * (columns / 8);
}

static bool leads_into_rock(const Camera *camera, const World *world)
{
    Rect edge = camera->window;
    edge.left += camera->heading > 0 ? edge.columns - EDGE : 0;
    edge.columns = EDGE;
    return terrain_tile(&world->terrain, edge.left, edge.top + edge.rows / 2) == TILE_ROCK &&
           framing_is_blank(&world->terrain, edge);
}

/* The window takes up its lead only as the player gains ground, so it never drifts by itself. */
static Cell follow(const Camera *camera, const World *world, int gained)
{
    const Body *body = &world->player.body;
    Choices choices = list_choices(camera, world, body->on_ground, gained ? camera->heading : 0);
    Cell corner = {camera->window.left, camera->window.top};
    Cell best = leeway_nearest(choices.best,
                               (Cell){leading_left(camera, camera_cell(body).column), corner.row});
    Cell next = corner;
    if (gained && !leads_into_rock(camera, world))
        next.column += camera->heading * int_clamp((best.column - corner.column) * camera->heading,
                                                   0, CATCH_UP * gained);
    if (gained && body->on_ground)
        next.row += sign_of(trim_blank_rows(&choices.best, world, best, 1).row - corner.row);
    Cell wanted = leeway_nearest(choices.wanted, next);
    next = (Cell){next.column + sign_of(wanted.column - next.column),
                  corner.row + sign_of(wanted.row - corner.row)};
    return leeway_nearest(choices.needed, next);
}

/* Returns the columns that the player has just gained, the way that they are heading. */
static int note_heading(Camera *camera, int column)
{
    int gained = (column - camera->farthest) * camera->heading;
    if (gained < -RETREAT) {
        camera->heading = -camera->heading;
        gained = 1;
    }
    if (gained > 0)
        camera->farthest = column;
    return int_max(gained, 0);
}

static void move(Camera *camera, Cell corner)
{
    camera->window.left = corner.column;
    camera->window.top = corner.row;
}

void camera_snap(Camera *camera, const World *world, int columns, int rows)
{
    const Body *body = &world->player.body;
    Cell at = camera_cell(body);
    camera->pan = (Cell){0};
    camera->heading = body->facing;
    camera->farthest = at.column;
    camera->window = (Rect){at.column - columns / 2, page_top(rows, at.row, -1), columns, rows};
    Choices choices = list_choices(camera, world, true, body->facing);
    Cell led =
        leeway_nearest(choices.best, (Cell){leading_left(camera, at.column), camera->window.top});
    move(camera, camera->mode == CAMERA_PAGE ? best_page(&choices, world, (Cell){body->facing, -1})
                                             : trim_blank_rows(&choices.best, world, led, rows));
}

bool camera_is_still(const Body *body)
{
    /* BUTTON_CAREFUL halts a runner without taking their speed, so velocity is no guide. */
    double moved = body->position.x - body->start.x,
           carried = body->riding ? body->riding->moved.x : 0;
    return body->on_ground && lesser(fabs(moved), fabs(moved - carried)) < STILL_DISTANCE;
}

void camera_pan(Camera *camera, const Level *level, int across, int down)
{
    Rect home = camera->window, view = camera_view(camera);
    int left = confine_left(view.left + across * view.columns / 3, level, view.columns);
    int top = confine_top(view.top + down * view.rows / 3, level, view.rows);
    camera->pan = (Cell){left - home.left, int_max(top, int_min(home.top, -HEADROOM)) - home.top};
}

Rect camera_view(const Camera *camera)
{
    Rect view = camera->window;
    view.left += camera->pan.column;
    view.top += camera->pan.row;
    return view;
}

void camera_track(Camera *camera, const World *world)
{
    const Body *body = &world->player.body;
    Rect before = camera->window;
    int gained = note_heading(camera, camera_cell(body).column);
    if (!camera_is_still(body))
        camera->pan = (Cell){0};
    if (camera->mode == CAMERA_PAGE) {
        move(camera, turn_pages(camera, world));
        camera->falling = body->velocity.y > 0;
    } else {
        move(camera, follow(camera, world, gained));
        camera->scrolled += camera->window.left - before.left;
    }
    camera->gliding = camera->window.top != before.top;
}
