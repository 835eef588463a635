#include "sim/body.h"

/* A move on one axis, from a leading edge to where it would get. */
typedef struct {
    double edge, limit;
    int direction;
    bool stopped;
    const Platform *platform; /* that stopped it */
} Sweep;

static Sweep sweep_from(double low, double high, double distance)
{
    double edge = distance > 0 ? high : low;
    return (Sweep){.edge = edge, .limit = edge + distance, .direction = sign_of(distance)};
}

static bool reaches(const Sweep *sweep, double face)
{
    return (sweep->limit - face) * sweep->direction >= 0;
}

static void stop_at(Sweep *sweep, double face)
{
    sweep->limit = face;
    sweep->stopped = true;
}

/* A platform level with the floor loses to it, and so drags nobody along. */
static void meet_platform(Sweep *sweep, const Platform *platform, double face)
{
    bool ahead = (face - sweep->edge) * sweep->direction > -SKIN;
    bool tied = sweep->stopped && fabs(face - sweep->limit) < SKIN;
    if (ahead && !tied && reaches(sweep, face)) {
        stop_at(sweep, face);
        sweep->platform = platform;
    }
}

/* The first grid line at or beyond `edge`, counted in cells of `size`. */
static int next_line(double edge, int direction, double size)
{
    return direction * int_ceil((direction * edge - SKIN) / size);
}

static Sweep sweep_x(const Body *body, const Terrain *terrain, double dx)
{
    Box box = body_box(body);
    Sweep sweep = sweep_from(box.left, box.right, dx);
    if (!sweep.direction)
        return sweep;
    for (int line = next_line(sweep.edge, sweep.direction, 1); reaches(&sweep, line);
         line += sweep.direction) {
        double left = dx > 0 ? line : line - 1;
        if (terrain_has(terrain, (Box){left, box.top, left + 1, box.bottom}, terrain->solid))
            stop_at(&sweep, line);
    }
    PLATFORMS_NEAR (platform, terrain, body->position) {
        Box other = platform->box;
        if (platform->solid && other.top < box.bottom - SKIN && other.bottom > box.top + SKIN)
            meet_platform(&sweep, platform, dx > 0 ? other.left : other.right);
    }
    return sweep;
}

static Sweep sweep_y(const Body *body, const Terrain *terrain, double dy, bool ledges)
{
    Box box = body_box(body);
    Sweep sweep = sweep_from(box.top, box.bottom, dy);
    if (!sweep.direction)
        return sweep;
    ledges = ledges && dy > 0;
    unsigned traits = terrain->solid | (ledges ? TRAIT_LEDGE : 0);
    for (int line = next_line(sweep.edge, sweep.direction, ROW_HEIGHT);
         reaches(&sweep, line * ROW_HEIGHT); line += sweep.direction) {
        double top = (dy > 0 ? line : line - 1) * ROW_HEIGHT;
        if (terrain_has(terrain, (Box){box.left, top, box.right, top + ROW_HEIGHT}, traits))
            stop_at(&sweep, line * ROW_HEIGHT);
    }
    PLATFORMS_NEAR (platform, terrain, body->position) {
        Box other = platform->box;
        bool blocks = platform->solid || (ledges && platform != body->dropped);
        if (blocks && other.left < box.right - SKIN && other.right > box.left + SKIN)
            meet_platform(&sweep, platform, dy > 0 ? other.top : other.bottom);
    }
    return sweep;
}

double body_room_x(const Body *body, const Terrain *terrain, double dx)
{
    Sweep sweep = sweep_x(body, terrain, dx);
    return sweep.stopped ? sweep.limit - sweep.edge : dx;
}

double body_room_y(const Body *body, const Terrain *terrain, double dy, bool ledges)
{
    Sweep sweep = sweep_y(body, terrain, dy, ledges);
    return sweep.stopped ? sweep.limit - sweep.edge : dy;
}

bool body_move_x(Body *body, const Terrain *terrain, double dx)
{
    Sweep sweep = sweep_x(body, terrain, dx);
    if (!sweep.stopped) {
        body->position.x += dx;
        return false;
    }
    body->position.x = sweep.limit - sweep.direction * body->width / 2;
    body->velocity.x = 0;
    return true;
}

bool body_move_y(Body *body, const Terrain *terrain, double dy, bool ledges)
{
    Sweep sweep = sweep_y(body, terrain, dy, ledges);
    body->on_ground = sweep.stopped && dy > 0;
    body->riding = body->on_ground ? sweep.platform : NULL;
    if (body->on_ground)
        body->dropped = NULL;
    if (!sweep.stopped) {
        body->position.y = clamp(body->position.y + dy, -FARTHEST, FARTHEST);
        return false;
    }
    body->position.y = dy > 0 ? sweep.limit : sweep.limit + body->height;
    body->velocity.y = 0;
    return true;
}

void body_settle(Body *body, const Terrain *terrain)
{
    Sweep sweep = sweep_y(body, terrain, SKIN, true);
    body->on_ground = sweep.stopped;
    body->riding = sweep.platform;
    body->start = body->position;
}

void body_launch(Body *body, double speed)
{
    body->velocity.y = -lesser(speed, SPEED_LIMIT);
    body->on_ground = false;
    body->riding = body->dropped = NULL;
}

bool body_spring(Body *body, const Terrain *terrain)
{
    if (body->velocity.y < 0 || !(terrain->traits & TRAIT_SPRING))
        return false;
    /* Only the feet count, on their way down in this tick. */
    Box feet = body_box(body);
    feet.top = lesser(body->start.y, feet.bottom) - 4 * SKIN;
    Span span = span_of(feet);
    for (int row = span.first.row; row <= span.last.row; row++) {
        double base = (row + 1) * ROW_HEIGHT;
        if (terrain_has(terrain, (Box){feet.left, base - ROW_HEIGHT, feet.right, base},
                        TRAIT_SPRING)) {
            const Physics *physics = &terrain->level->physics;
            double rise = physics->spring_height + body->position.y - base;
            body_launch(body, physics_launch_speed(physics, greater(rise, 1)));
            return true;
        }
    }
    return false;
}

/* Whether a toe put down at `x` would find footing, and no spikes. */
static bool footing_at(const Body *body, const Terrain *terrain, double x, double depth)
{
    Body toe = {.position = {x, body->position.y}, .width = 4 * SKIN, .height = body->height};
    Box reach = body_box(&toe);
    Sweep down = sweep_y(&toe, terrain, depth + SKIN, true);
    reach.bottom = down.limit;
    bool lands = down.stopped || (depth > 0 && terrain_has(terrain, reach, TRAIT_SPRING));
    /* A wall will stop the body by itself. */
    return (lands && !terrain_spikes(terrain, reach)) || terrain_blocks(terrain, body_box(&toe));
}

double body_room_to_brink(const Body *body, const Terrain *terrain, double dx, double depth)
{
    int direction = sign_of(dx);
    double front = body->position.x + direction * body->width / 2, ahead = 0;
    while (ahead < fabs(dx)) {
        /* PlayerStatus changes only at a column's edge or a platform's end. */
        double here = front + direction * ahead, beyond = here + direction * 8 * SKIN;
        if (!footing_at(body, terrain, beyond, depth))
            return direction * ahead;
        double next = next_line(beyond, direction, 1);
        PLATFORMS_NEAR (platform, terrain, body->position) {
            double end = direction > 0 ? platform->box.right : platform->box.left;
            if ((end - beyond) * direction > 0 && (next - end) * direction > 0)
                next = end;
        }
        ahead = fabs(next - front);
    }
    return dx;
}

void body_path(const Body *body, Box legs[2])
{
    Box corner = body_box_at(body, (Vec){body->position.x, body->start.y});
    legs[0] = box_union(body_box_at(body, body->start), corner);
    legs[1] = box_union(corner, body_box(body));
}

/* Narrows [*enter, *leave] to the part of a move on one axis that lies between two planes. */
static void clip(double from, double move, double low, double high, double *enter, double *leave)
{
    if (move != 0) {
        *enter = greater(*enter, ((move > 0 ? low : high) - from) / move);
        *leave = lesser(*leave, ((move > 0 ? high : low) - from) / move);
    } else if (from <= low || from >= high) {
        *leave = -1;
    }
}

bool body_crosses(const Body *body, Vec from, Vec to, Box box)
{
    double enter = 0, leave = 1, half = body->width / 2 - SKIN;
    clip(from.x, to.x - from.x, box.left - half, box.right + half, &enter, &leave);
    clip(from.y, to.y - from.y, box.top + SKIN, box.bottom + body->height - SKIN, &enter, &leave);
    return enter <= leave;
}

double line_enters(Vec from, Vec to, Box box)
{
    double enter = 0, leave = 1;
    clip(from.x, to.x - from.x, box.left + SKIN, box.right - SKIN, &enter, &leave);
    clip(from.y, to.y - from.y, box.top + SKIN, box.bottom - SKIN, &enter, &leave);
    return enter <= leave ? enter : INFINITY;
}

bool body_spiked(const Body *body, const Terrain *terrain)
{
    Box legs[2];
    body_path(body, legs);
    if (!terrain_has(terrain, box_union(legs[0], legs[1]), TRAIT_DEADLY))
        return false;
    /* Rising feet are spared, or no jump from right beside spikes would clear them. */
    bool rising = body->velocity.y < 0 && body->position.y < body->start.y;
    for (Box *leg = legs; leg < legs + COUNT_OF(legs); leg++) {
        if (rising)
            leg->bottom = cell_of_feet(body->start).row * ROW_HEIGHT;
        if (leg->top < leg->bottom && terrain_spikes(terrain, *leg))
            return true;
    }
    return false;
}

bool body_fell_out(const Body *body, const Terrain *terrain)
{
    return body->position.y - body->height > terrain->level->rows * ROW_HEIGHT;
}

double body_traction(const Body *body, const Terrain *terrain)
{
    if (!body->on_ground || body->riding)
        return 1;
    /* With one foot on anything else, the body has grip. */
    Box sole = body_box(body);
    sole.top = sole.bottom;
    sole.bottom += 1;
    return terrain_has(terrain, sole, TRAIT_GRIP | TRAIT_LEDGE)
               ? 1
               : terrain->level->physics.ice_friction;
}

bool body_find_room(Body *body, const Terrain *terrain)
{
    /* The cell that it was put in stays inside its box, so it never comes out behind a wall. */
    for (int down = 0; down < body->height; down++) {
        for (int step = 0; step <= 2 * int_ceil(body->width); step++) {
            int halves = step % 2 ? (step + 1) / 2 : -step / 2;
            Vec feet = vec_add(body->position, (Vec){halves / 2.0, down});
            if (fabs(halves / 2.0) <= body->width / 2 &&
                !terrain_blocks(terrain, body_box_at(body, feet))) {
                body->position = feet;
                return true;
            }
        }
    }
    return false;
}

double body_room_work(const Body *body, const Terrain *terrain)
{
    const double try_work = 8, most_work = 100000; /* so that one search never fails a script */
    double area = body->width * body->height;
    int platforms = terrain_platforms_near(terrain, body->position).left;
    return lesser(2 * area * (try_work + area / 32 + platforms / 2.0), most_work);
}
