#include "solve/landing.h"

#define PLATFORM_RANGE 16.0

enum { FORESIGHT_TICKS = 90 };

/* The player's flight. Its height is settled, and steering chooses between `left` and `right`. */
typedef struct {
    const World *world;
    Distances distances;
    IndexList tracks;
    Hold hold;
    double y, speed, left, right, left_speed, right_speed;
    int best;
} LandingScan;

static IndexList tracks_around(const World *world)
{
    Box around = box_inset(body_box(&world->player.body), -PLATFORM_RANGE, -PLATFORM_RANGE);
    IndexList near = {0};
    for (int i = 0; i < world->level->tracks.count; i++)
        if (box_overlaps(around, chart_sweep(&world->level->tracks.items[i])))
            LIST_PUSH(near, i);
    return near;
}

static void widen(LandingScan *scan)
{
    const Physics *physics = &scan->world->level->physics;
    double change = greater(physics->ground_accel, physics->air_accel) * TICK_SECONDS;
    double drift = scan->world->player.drift;
    scan->left_speed = approach(scan->left_speed, -physics->run_speed, change);
    scan->right_speed = approach(scan->right_speed, physics->run_speed, change);
    scan->left += (scan->left_speed + lesser(drift, 0)) * TICK_SECONDS;
    scan->right += (scan->right_speed + greater(drift, 0)) * TICK_SECONDS;
    scan->speed =
        physics_fall(physics, scan->speed, &scan->hold, scan->world->buttons & BUTTON_JUMP);
    scan->y += scan->speed * TICK_SECONDS;
}

static void consider(LandingScan *scan, Cell cell, int length)
{
    int across = abs(cell.column - int_floor(scan->world->player.body.position.x));
    scan->best = int_min(scan->best, length + across);
}

/* Says whether any part of the flight can fall on from this row. */
static bool scan_row(LandingScan *scan, int row)
{
    const Terrain *terrain = &scan->world->terrain;
    int last = int_min(int_floor(scan->right), terrain->level->columns - 1);
    bool open = false;
    for (Cell cell = {int_max(int_floor(scan->left), 0), row}; cell.column <= last; cell.column++) {
        int length = distance_at(scan->distances, cell, FLIGHT_JUMP);
        if (length < scan->best &&
            (!length || chart_marks_at(terrain, cell) & (MARK_FOOTHOLD | MARK_SPRING)))
            consider(scan, cell, length);
        open |= !terrain_is(terrain, cell.column, row + 1, TRAIT_SOLID);
    }
    return open;
}

static void scan_platforms(LandingScan *scan, int time, double last_y)
{
    LIST_EACH (const int, index, scan->tracks) {
        const Track *track = &scan->world->level->tracks.items[*index];
        Vec corner = track_position(track, time);
        double left = greater(scan->left, corner.x);
        double right = lesser(scan->right, corner.x + track->width - SKIN);
        if (left > right || scan->y < corner.y || last_y > track_position(track, time - 1).y + SKIN)
            continue;
        for (Cell cell = cell_of_feet((Vec){left, corner.y}); cell.column <= right; cell.column++)
            consider(scan, cell, distance_at(scan->distances, cell, FLIGHT_JUMP));
    }
}

static void sweep(LandingScan *scan)
{
    for (int tick = 1; tick <= FORESIGHT_TICKS; tick++) {
        double last_y = scan->y;
        int last_row = cell_of_feet((Vec){0, last_y}).row;
        widen(scan);
        scan_platforms(scan, scan->world->time + tick, last_y);
        if (cell_of_feet((Vec){0, scan->y}).row != last_row && !scan_row(scan, last_row) &&
            scan->speed > 0)
            return;
    }
}

int landing_length(const World *world, Distances distances)
{
    const Body *body = &world->player.body;
    IndexList tracks = player_can_jump(&world->player) ? (IndexList){0} : tracks_around(world);
    if (!tracks.count)
        return 0;
    LandingScan scan = {
        .world = world,
        .distances = distances,
        .tracks = tracks,
        .hold = world->player.hold,
        .y = body->position.y,
        .speed = body->velocity.y,
        .left = body_box(body).left,
        .right = body_box(body).right,
        .left_speed = body->velocity.x,
        .right_speed = body->velocity.x,
        .best = LENGTH_NONE,
    };
    sweep(&scan);
    LIST_FREE(tracks);
    return scan.best;
}
