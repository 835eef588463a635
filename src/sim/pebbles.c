#include "sim/pebbles.h"

/* On level ground it carries 14 columns, and rises to 3.5 rows, which clears a head. */
#define SPEED_ACROSS 19.3
#define SPEED_UP 26.0
#define GRAVITY 80.0
#define SIZE 0.4

enum { LONGEST_FORECAST_TICKS = 3 * TICKS_PER_SECOND };

static Pebble from_hand(const Body *player)
{
    Vec hand = body_eyes(player);
    return (Pebble){{.position = hand,
                     .start = hand,
                     .velocity = {player->facing * SPEED_ACROSS, -SPEED_UP},
                     .width = SIZE,
                     .height = SIZE}};
}

void pebbles_throw(World *world)
{
    if (!world->pebbles)
        return;
    world->pebbles--;
    ARENA_PUSH(world->arena, world->thrown, from_hand(&world->player.body));
    world_emit(world, EVENT_THROW, body_eyes(&world->player.body));
}

/* A pebble passes through enemies that would not care. */
static Enemy *in_the_way(const World *world, const Body *pebble)
{
    LIST_EACH (Enemy *const, enemy, world->enemies)
        if ((*enemy)->feels_pebbles && !(*enemy)->dying &&
            body_crosses(pebble, pebble->start, pebble->position,
                         box_inset(body_box(&(*enemy)->body), -0.1, -0.1)))
            return *enemy;
    return NULL;
}

/* Returns the enemy that it hits in this tick, if any. A wall only takes its speed across. */
static Enemy *advance(const World *world, Pebble *pebble)
{
    Body *body = &pebble->body;
    body->start = body->position;
    body->velocity.y = lesser(body->velocity.y + GRAVITY * TICK_SECONDS, SPEED_LIMIT);
    body_move_x(body, &world->terrain, body->velocity.x * TICK_SECONDS);
    body_move_y(body, &world->terrain, body->velocity.y * TICK_SECONDS, true);
    Enemy *struck = pebble->spent ? NULL : in_the_way(world, body);
    if (struck) {
        pebble->spent = true;
        body->velocity = (Vec){0, 0};
    }
    return struck;
}

void pebbles_fly(World *world)
{
    int kept = 0;
    LIST_EACH (Pebble, pebble, world->thrown) {
        Enemy *struck = advance(world, pebble);
        if (struck)
            world_notify(world, struck, (Notice){NOTICE_PEBBLE});
        if (pebble->body.on_ground)
            world_noise(world, (Noise){pebble->body.position, NOISE_PEBBLE});
        else if (!body_fell_out(&pebble->body, &world->terrain))
            world->thrown.items[kept++] = *pebble;
    }
    world->thrown.count = kept;
}

Forecast pebbles_forecast(const World *world)
{
    Forecast forecast = {0};
    Pebble pebble = from_hand(&world->player.body);
    for (int tick = 0; tick < LONGEST_FORECAST_TICKS && !pebble.body.on_ground; tick++) {
        const Enemy *struck = advance(world, &pebble);
        forecast.struck = struck ? struck : forecast.struck;
    }
    forecast.lands = pebble.body.on_ground;
    forecast.landing = pebble.body.position;
    return forecast;
}
