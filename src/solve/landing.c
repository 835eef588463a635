#include "solve/landing.h"

#define PLATFORM_RANGE 16.0

enum { FORESIGHT_TICKS = 90 };

/* The player's flight. Its height is settled, and steering chooses between `left` and `right`. */
typedef struct {
    const World *world;
    Way way;
    IndexList tracks;
    Hold hold;
    double y, speed, left, right, left_speed, right_speed;
    int best;
} Fan;

static IndexList tracks_around(const World *world)
{
    Box around = box_inset(body_box(&world->player.body), -PLATFORM_RANGE, -PLATFORM_RANGE);
    IndexList near = {0};
    for (int i = 0; i < world->level->tracks.count; i++)
        if (box_overlaps(around, chart_sweep(&world->level->tracks.items[i])))
            LIST_PUSH(near, i);
    return near;
}

static void widen(Fan *fan)
{
    const Physics *physics = &fan->world->level->physics;
    double change = greater(physics->ground_accel, physics->air_accel) * TICK_SECONDS;
    double drift = fan->world->player.drift;
    fan->left_speed = approach(fan->left_speed, -physics->run_speed, change);
    fan->right_speed = approach(fan->right_speed, physics->run_speed, change);
    fan->left += (fan->left_speed + lesser(drift, 0)) * TICK_SECONDS;
    fan->right += (fan->right_speed + greater(drift, 0)) * TICK_SECONDS;
    fan->speed = physics_fall(physics, fan->speed, &fan->hold, fan->world->buttons & BUTTON_JUMP);
    fan->y += fan->speed * TICK_SECONDS;
}

static void consider(Fan *fan, Cell cell, int length)
{
    int across = abs(cell.column - int_floor(fan->world->player.body.position.x));
    fan->best = int_min(fan->best, length + across);
}

/* Says whether any of the fan can fall on from this row. */
static bool scan_row(Fan *fan, int row)
{
    const Terrain *terrain = &fan->world->terrain;
    int last = int_min(int_floor(fan->right), terrain->level->columns - 1);
    bool open = false;
    for (Cell cell = {int_max(int_floor(fan->left), 0), row}; cell.column <= last; cell.column++) {
        int length = way_at(fan->way, cell, FLIGHT_JUMP);
        if (length < fan->best &&
            (!length || chart_marks_at(terrain, cell) & (MARK_FOOTHOLD | MARK_SPRING)))
            consider(fan, cell, length);
        open |= !terrain_is(terrain, cell.column, row + 1, TRAIT_SOLID);
    }
    return open;
}

static void scan_platforms(Fan *fan, int time, double last_y)
{
    LIST_EACH (const int, index, fan->tracks) {
        const Track *track = &fan->world->level->tracks.items[*index];
        Vec corner = track_position(track, time);
        double left = greater(fan->left, corner.x);
        double right = lesser(fan->right, corner.x + track->width - SKIN);
        if (left > right || fan->y < corner.y || last_y > track_position(track, time - 1).y + SKIN)
            continue;
        for (Cell cell = cell_of_feet((Vec){left, corner.y}); cell.column <= right; cell.column++)
            consider(fan, cell, way_at(fan->way, cell, FLIGHT_JUMP));
    }
}

static void sweep(Fan *fan)
{
    for (int tick = 1; tick <= FORESIGHT_TICKS; tick++) {
        double last_y = fan->y;
        int last_row = cell_of_feet((Vec){0, last_y}).row;
        widen(fan);
        scan_platforms(fan, fan->world->time + tick, last_y);
        if (cell_of_feet((Vec){0, fan->y}).row != last_row && !scan_row(fan, last_row) &&
            fan->speed > 0)
            return;
    }
}

int landing_length(const World *world, Way way)
{
    const Body *body = &world->player.body;
    IndexList tracks = player_can_jump(&world->player) ? (IndexList){0} : tracks_around(world);
    if (!tracks.count)
        return 0;
    Fan fan = {
        .world = world,
        .way = way,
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
    sweep(&fan);
    LIST_FREE(tracks);
    return fan.best;
}
