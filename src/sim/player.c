#include "sim/player.h"

#define WALL_REACH 0.75 /* a wall jump works from this far off the wall */
#define SAFE_DROP (2 * ROW_HEIGHT)
#define BOUNCE_PART 0.8 /* of a full jump's height */

enum { LIFT_MEMORY_TICKS = 8 };

void player_init(Player *player, const Terrain *terrain, Vec feet)
{
    *player = (Player){
        .body = {.position = feet, .width = PLAYER_WIDTH, .height = PLAYER_HEIGHT, .facing = 1}};
    body_settle(&player->body, terrain);
}

/* The distance to a wall with grip on that side, or infinity if none is within `reach`. */
static double wall_gap(const Body *body, const Terrain *terrain, int side, double reach)
{
    double gap = fabs(body_room_x(body, terrain, side * reach));
    Box beyond = box_shift(body_box(body), (Vec){side * (gap + 4 * SKIN), 0});
    if (gap >= reach || beyond.left < 0 || beyond.right > terrain->level->columns)
        return INFINITY;
    bool slick =
        terrain_has(terrain, beyond, TRAIT_SOLID) && !terrain_has(terrain, beyond, TRAIT_GRIP);
    return slick ? INFINITY : gap;
}

bool player_can_jump(const Player *player)
{
    return player->body.on_ground || player->coyote > 0;
}

int player_jump_wall(const Player *player, const Terrain *terrain)
{
    if (player_can_jump(player))
        return 0;
    double left = wall_gap(&player->body, terrain, -1, WALL_REACH);
    double right = wall_gap(&player->body, terrain, 1, WALL_REACH);
    if (left == right)
        return isinf(left) ? 0 : player->body.facing;
    return left < right ? -1 : 1;
}

bool player_can_air_jump(const Player *player, const Terrain *terrain)
{
    return player->air_jumps_used < player->air_jumps && !player_can_jump(player) &&
           !player_jump_wall(player, terrain);
}

static void run(Player *player, const Terrain *terrain, int direction, bool sneaks)
{
    const Physics *physics = &terrain->level->physics;
    Body *body = &player->body;
    double traction = body_traction(body, terrain);
    if (!direction) {
        body->velocity.x =
            approach(body->velocity.x, 0, physics->ground_accel * traction * TICK_SECONDS);
        return;
    }
    double accel = body->on_ground ? physics->ground_accel * traction : physics->air_accel;
    double part = lesser(1, accel / physics->run_speed * TICK_SECONDS);
    double speed = sneaks ? lesser(physics->sneak_speed, physics->run_speed) : physics->run_speed;
    body->velocity.x += (direction * speed - body->velocity.x) * part;
    body->facing = direction;
}

static void remember_lift(Player *player)
{
    const Platform *platform = player->body.riding;
    if (platform && (platform->moved.x != 0 || platform->moved.y != 0)) {
        player->lift = vec_scale(platform->moved, TICKS_PER_SECOND);
        player->lift_ticks = LIFT_MEMORY_TICKS;
    } else if (player->lift_ticks > 0 && (platform || !player->body.on_ground)) {
        player->lift_ticks--;
    } else {
        player->lift = (Vec){0, 0};
        player->lift_ticks = 0;
    }
}

static void take_off(Player *player, double speed, bool held)
{
    body_launch(&player->body, speed);
    player->hold = (Hold){.active = held};
    player->coyote = player->lift_ticks = 0;
}

static void jump(Player *player, const Terrain *terrain, bool pressed, PlayerEvents *events)
{
    const Physics *physics = &terrain->level->physics;
    if (pressed)
        player->buffer = int_max(physics->buffer_ticks, 1);
    if (!player->buffer)
        return;
    player->buffer--;
    int wall = player_jump_wall(player, terrain);
    if (wall) {
        take_off(player, physics->jump_speed, true);
        player->forced = physics->wall_jump_ticks;
        player->forced_direction = player->body.facing = -wall;
        player->body.velocity.x = -wall * physics->wall_jump_speed;
        player->drift = 0;
        events->wall_jumped = true;
    } else if (player_can_jump(player)) {
        /* A track's rider was carried in this tick already, so its drift starts with the next. */
        if (player->body.riding && player->body.riding->track)
            body_move_x(&player->body, terrain, -player->body.riding->moved.x);
        player->drift = player->lift.x;
        take_off(player, physics->jump_speed + greater(0, -player->lift.y), true);
        events->jumped = true;
    } else if (pressed && player_can_air_jump(player, terrain)) {
        player->air_jumps_used++;
        take_off(player, physics->jump_speed, true);
        events->jumped = true;
    }
    if (events->jumped || events->wall_jumped)
        player->buffer = 0;
}

static void fall(Player *player, const Terrain *terrain, int direction, bool jump_held)
{
    const Physics *physics = &terrain->level->physics;
    Body *body = &player->body;
    body->velocity.y = physics_fall(physics, body->velocity.y, &player->hold, jump_held);
    bool slides = direction && !body->on_ground && body->velocity.y > 0 &&
                  isfinite(wall_gap(body, terrain, direction, 0.05));
    player->sliding = slides ? direction : 0;
    if (slides)
        body->velocity.y = lesser(body->velocity.y, physics->wall_slide_speed);
}

static void move_across(Player *player, const Terrain *terrain, bool careful, double room)
{
    Body *body = &player->body;
    double wanted = clamp(player_velocity(player).x, -SPEED_LIMIT, SPEED_LIMIT) * TICK_SECONDS;
    double allowed =
        careful && body->on_ground ? body_room_to_brink(body, terrain, wanted, SAFE_DROP) : wanted;
    player->tailing = careful && body->on_ground && allowed * body->facing > room;
    if (player->tailing)
        allowed = body->facing * room;
    player->at_brink = allowed != wanted;
    if (body_move_x(body, terrain, allowed))
        player->drift = 0;
}

/* Slides a head that would clip a corner of rock past it, but never against the way it is going,
 * and never onto spikes. */
static void round_corner(Body *body, const Terrain *terrain, double dy)
{
    if (body_room_y(body, terrain, dy, false) == dy)
        return;
    Box box = body_box(body);
    double left = floor(box.right - SKIN) - box.right, right = ceil(box.left + SKIN) - box.left;
    const double slides[] = {-left < right ? left : right, -left < right ? right : left};
    for (int i = 0; i < COUNT_OF(slides); i++) {
        Body moved = *body;
        moved.position.x += slides[i];
        bool allowed = fabs(slides[i]) < 1 - SKIN && slides[i] * body->velocity.x >= 0;
        if (allowed &&
            body_room_x(body, terrain, slides[i] * (1 - SKIN)) == slides[i] * (1 - SKIN) &&
            body_room_y(&moved, terrain, dy, false) == dy &&
            !terrain_spikes(terrain, body_box(&moved))) {
            *body = moved;
            return;
        }
    }
}

static void move_vertically(Player *player, const Terrain *terrain, bool down, PlayerEvents *events)
{
    Body *body = &player->body;
    bool was_on_ground = body->on_ground;
    double dy = body->velocity.y * TICK_SECONDS;
    if (dy < 0)
        round_corner(body, terrain, dy);
    if (down && body->riding)
        body->dropped = body->riding;
    bool dropping = down && was_on_ground && body_room_y(body, terrain, SKIN * 2, true) < SKIN;
    body_move_y(body, terrain, dy, !down);
    if (body->on_ground) {
        player->coyote = terrain->level->physics.coyote_ticks;
        player->drift = 0;
        player->forced = player->sliding = player->air_jumps_used = 0;
        events->landed = !was_on_ground;
    } else if (dropping) {
        player->coyote = 0;
    } else if (!was_on_ground && player->coyote > 0) {
        player->coyote--;
    }
}

PlayerEvents player_step(Player *player, const Terrain *terrain, Buttons buttons, double room)
{
    PlayerEvents events = {0};
    int direction = player->forced ? player->forced_direction : buttons_direction(buttons);
    if (player->forced)
        player->forced--;
    else
        run(player, terrain, direction, buttons & BUTTON_SNEAK);
    remember_lift(player);
    jump(player, terrain, buttons & ~player->buttons & BUTTON_JUMP, &events);
    fall(player, terrain, direction, buttons & BUTTON_JUMP);
    move_across(player, terrain, buttons & BUTTON_CAREFUL, room);
    move_vertically(player, terrain, buttons & BUTTON_DOWN, &events);
    events.sprang = body_spring(&player->body, terrain);
    if (events.sprang)
        take_off(player, -player->body.velocity.y, false);
    player->buttons = buttons;
    return events;
}

void player_bounce(Player *player, const Terrain *terrain)
{
    const Physics *physics = &terrain->level->physics;
    take_off(player, physics_launch_speed(physics, physics_full_jump(physics).height * BOUNCE_PART),
             false);
}

bool player_is_running(const Player *player, const Terrain *terrain)
{
    const Physics *physics = &terrain->level->physics;
    return player->body.on_ground && !player->at_brink && !(player->buttons & BUTTON_SNEAK) &&
           fabs(player->body.velocity.x) > (physics->sneak_speed + physics->run_speed) / 2;
}

Vec player_velocity(const Player *player)
{
    return vec_add(player->body.velocity, (Vec){player->drift, 0});
}

bool player_hidden(const Player *player, const Terrain *terrain)
{
    return player->body.concealed_at || terrain_hides(terrain, cell_of_feet(player->body.position));
}
