#include "view/camera.h"

enum {
    DEAD_ZONE = 4,   /* columns either side of the middle in which following stands still */
    EDGE = 5,        /* columns always kept; CAMERA_AHEAD less one jump */
    BEHIND = 14,     /* columns kept behind a player on the ground, who may turn and jump */
    HEADROOM = 3,    /* rows kept above the feet in the air */
    LEGROOM = 4,     /* and below them, when turning pages */
    TURN_SPARE = 4,  /* columns that a page turn leaves, so that looking back does not undo it */
    SHIFT_SPARE = 1, /* rows, likewise */
};

#define STILL_DISTANCE 0.01 /* in a tick */

/* How much to keep in view before (left of, above) and after the player's cell. */
typedef struct {
    int before, after;
} Margins;

Cell camera_cell(const Body *body)
{
    /* A rider is placed by its platform, or the two would step at different moments. */
    double deck = body->riding ? body->riding->box.left : 0;
    return (Cell){int_round(deck) + int_floor(body->position.x - deck),
                  int_round(body->position.y / ROW_HEIGHT) - 1};
}

bool camera_roofed(const Level *level)
{
    for (int column = 0; column < level->columns; column++)
        if (level->tiles[column] != TILE_ROCK)
            return false;
    return true;
}

/* The nearest start of a window of this size that keeps the margins around `at`. */
static int keep(int start, int size, int at, Margins margins)
{
    return int_clamp(start, at + margins.after + 1 - size, at - margins.before);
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

/* A bounce is as good a moment to look ahead as standing is. */
static Cell turn_pages(Rect window, const Body *body, bool bounced)
{
    Cell at = camera_cell(body), corner = {window.left, window.top};
    Margins across = {EDGE, EDGE}, down = {HEADROOM, LEGROOM};
    if (body->on_ground || bounced) {
        int ahead = columns_ahead(window.columns);
        across = body->facing > 0 ? (Margins){BEHIND, ahead} : (Margins){ahead, BEHIND};
        down = standing_margins(window.rows);
    }
    int dx = keep(window.left, window.columns, at.column, across) - window.left;
    int dy = keep(window.top, window.rows, at.row, down) - window.top;
    if (dx)
        corner.column = page_left(window.columns, at.column, dx);
    if (dy)
        corner.row = page_top(window.rows, at.row, dy);
    return corner;
}

static Cell follow(Rect window, const Body *body)
{
    Cell at = camera_cell(body);
    int side = window.columns / 2 - DEAD_ZONE, top = window.top;
    Margins down = standing_margins(window.rows);
    if (body->on_ground)
        top += sign_of(keep(top, window.rows, at.row, down) - top);
    return (Cell){keep(window.left, window.columns, at.column, (Margins){side, side}),
                  keep(top, window.rows, at.row, (Margins){HEADROOM, down.after})};
}

static void move(Camera *camera, const Level *level, Cell corner)
{
    camera->window.left = confine_left(corner.column, level, camera->window.columns);
    camera->window.top = confine_top(corner.row, level, camera->window.rows);
}

void camera_snap(Camera *camera, const Level *level, const Body *body, int columns, int rows)
{
    Cell at = camera_cell(body);
    int left = camera->mode == CAMERA_PAGE ? page_left(columns, at.column, body->facing)
                                           : at.column - columns / 2;
    camera->pan = (Cell){0};
    camera->window = (Rect){.columns = columns, .rows = rows};
    move(camera, level, (Cell){left, page_top(rows, at.row, -1)});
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

void camera_track(Camera *camera, const Level *level, const Body *body)
{
    Rect before = camera->window;
    if (!camera_is_still(body))
        camera->pan = (Cell){0};
    if (camera->mode == CAMERA_PAGE) {
        move(camera, level, turn_pages(before, body, camera->falling && body->velocity.y < 0));
        camera->falling = body->velocity.y > 0;
    } else {
        move(camera, level, follow(before, body));
        camera->scrolled += camera->window.left - before.left;
    }
    camera->gliding = camera->window.top != before.top;
}
