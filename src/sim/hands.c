#include "sim/hands.h"

#include "sim/decks.h"

#define GRAVITY 80.0
#define SIZE 0.4

enum { LONGEST_FORECAST_TICKS = 3 * TICKS_PER_SECOND };

/* On level ground these carry 7, 14 and 24 columns. The plain one clears a head. */
static const Vec NEAR_ARC = {7.6, -34}, PLAIN_ARC = {19.3, -26}, FAR_ARC = {45.8, -16};

static Vec throw_velocity(const World *world)
{
    Buttons arc = world->buttons & (BUTTON_NEAR | BUTTON_FAR);
    Vec velocity = arc == BUTTON_NEAR ? NEAR_ARC : arc == BUTTON_FAR ? FAR_ARC : PLAIN_ARC;
    velocity.x *= world->player.body.facing;
    return velocity;
}

/* What would be thrown now, as it leaves the hand. A thing too large for that starts on the ground,
 * and one too large for the place stays at the player's feet. */
static Body from_hand(const World *world)
{
    const Body *player = &world->player.body;
    Body body = world->held ? world->held->body : (Body){.width = SIZE, .height = SIZE};
    body.position = body_eyes(player);
    body.velocity = throw_velocity(world);
    body.on_ground = false;
    if (world->held && !body_find_room(&body, &world->terrain)) {
        body.position = player->position;
        if (!body_find_room(&body, &world->terrain))
            body.velocity = (Vec){0, 0};
    }
    body.start = body.position;
    return body;
}

static void set_grip(World *world, Enemy *thing, Grip grip)
{
    thing->grip = grip;
    thing->body.riding = thing->body.dropped = NULL;
    decks_fit(world, thing);
    crowd_refile(world->crowd, thing);
}

void hands_let_go(World *world)
{
    Enemy *thing = world->held;
    if (!thing)
        return;
    thing->body = from_hand(world);
    thing->body.velocity = (Vec){0, 0};
    world->held = NULL;
    set_grip(world, thing, GRIP_THROWN);
}

/* Its middle is never where the player could not stand, so it shines and sees on this side of a
 * wall. */
static void keep_in_hand(const World *world, Enemy *thing)
{
    const Body *player = &world->player.body;
    Body *body = &thing->body;
    double ahead = body_room_x(player, &world->terrain, player->facing * (body->width + 1) / 2);
    body->position = body->start = vec_add(player->position, (Vec){ahead, 0});
    body->velocity = player_velocity(&world->player);
    body->facing = player->facing;
    body->on_ground = false;
}

void hands_take(World *world, Enemy *thing)
{
    if (world->held == thing)
        return;
    hands_let_go(world);
    world->held = thing;
    keep_in_hand(world, thing);
    set_grip(world, thing, GRIP_HELD);
}

void hands_throw(World *world)
{
    Enemy *thing = world->held;
    if (!thing && !world->pebbles)
        return;
    Body thrown = from_hand(world);
    world_emit(world, EVENT_THROW, body_eyes(&world->player.body));
    if (thing) {
        hands_let_go(world);
        thing->body.velocity = thrown.velocity;
        world_notify(world, thing, (Notice){NOTICE_THROW, .vector = throw_velocity(world)});
    } else {
        world->pebbles--;
        ARENA_PUSH(world->arena, world->thrown, (Pebble){thrown});
    }
}

/* A wall only takes its speed across. */
static void fly(Body *body, const Terrain *terrain)
{
    body->start = body->position;
    body->velocity.y = lesser(body->velocity.y + GRAVITY * TICK_SECONDS, SPEED_LIMIT);
    body_move_x(body, terrain, body->velocity.x * TICK_SECONDS);
    body_move_y(body, terrain, body->velocity.y * TICK_SECONDS, true);
}

bool hands_move(World *world, Enemy *thing)
{
    Body *body = &thing->body;
    if (thing->grip == GRIP_HELD) {
        keep_in_hand(world, thing);
        return true;
    }
    bool had_landed = body->on_ground;
    fly(body, &world->terrain);
    if (body->on_ground) {
        body->velocity = (Vec){0, 0};
        thing->bump = (Vec){0, had_landed ? 0 : -1};
    }
    /* A crate that comes down on someone is not solid until they have left it. */
    if ((body->on_ground || thing->steering.steered) &&
        !decks_would_trap(world, thing, body->position))
        set_grip(world, thing, GRIP_NONE);
    return !body_fell_out(body, &world->terrain);
}

/* A pebble passes through enemies that would not care. */
static Enemy *in_the_way(const World *world, const Body *pebble)
{
    LIST_EACH (Enemy *const, enemy, world->enemies)
        if ((*enemy)->feels_pebbles && !(*enemy)->dying &&
            body_crosses(pebble, pebble->start, pebble->position,
                         box_inset(body_box(&(*enemy)->body), -0.1, -0.1)) &&
            !(*enemy)->grip && !enemy_is_behind_rock(*enemy, &world->terrain, body_centre(pebble)))
            return *enemy;
    return NULL;
}

/* Returns the enemy that it hits in this tick, if any. */
static Enemy *advance(const World *world, Pebble *pebble)
{
    Body *body = &pebble->body;
    fly(body, &world->terrain);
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

static Forecast follow_throw(const World *world, CellList *path)
{
    Forecast forecast = {0};
    Pebble pebble = {from_hand(world), .spent = world->held != NULL};
    for (int tick = 0; tick < LONGEST_FORECAST_TICKS && !pebble.body.on_ground; tick++) {
        const Enemy *struck = advance(world, &pebble);
        forecast.struck = struck ? struck : forecast.struck;
        if (path)
            LIST_PUSH(*path, cell_of_feet(pebble.body.position));
    }
    forecast.lands = pebble.body.on_ground;
    forecast.landing = pebble.body.position;
    return forecast;
}

Forecast hands_forecast(const World *world)
{
    return follow_throw(world, NULL);
}

void hands_trace(const World *world, CellList *path)
{
    follow_throw(world, path);
}
