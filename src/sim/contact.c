#include "sim/contact.h"

#include "sim/checkpoint.h"
#include "sim/roster.h"
#include "sim/senses.h"
#include "sim/signals.h"
#include "sim/tile_changes.h"

#define SHOT_RADIUS 0.25
#define LEANING_GAP 0.05

/* A checkpoint reaches this many rows up through open air, so that a jump does not miss it. */
enum { CHECKPOINT_ROWS = 5 };

static bool assisted(const World *world)
{
    return (world->buttons & BUTTON_ASSIST) != 0;
}

void contact_kill(World *world)
{
    if (world->status != STATUS_PLAYING || assisted(world))
        return;
    world->status = STATUS_DEAD;
    world->died_at = world->time;
    world->tally.deaths++;
    world->player.body.velocity = (Vec){0, 0};
    world->player.drift = 0;
    world_emit(world, EVENT_DEATH, body_centre(&world->player.body));
}

void contact_kill_or_rescue(World *world)
{
    if (assisted(world))
        world_put_player(world, world->safe_ground);
    else
        contact_kill(world);
}

void contact_win(World *world, Vec where)
{
    if (world->status != STATUS_PLAYING)
        return;
    world->status = STATUS_WON;
    world_emit(world, EVENT_WIN, where);
}

bool contact_strike(World *world, const Enemy *enemy, double reach, double up)
{
    const Body *body = &enemy->body, *victim = &world->player.body;
    Box swing = body_box(body);
    if (body->facing > 0)
        swing = (Box){body->position.x, swing.top, swing.right + reach, swing.bottom};
    else
        swing = (Box){swing.left - reach, swing.top, body->position.x, swing.bottom};
    swing.top -= up;
    world_emit(world, EVENT_STRIKE,
               vec_add(body_centre(body), (Vec){body->facing * (body->width / 2 + 1), 0}));
    bool hit = world->status == STATUS_PLAYING && !enemy->recovering &&
               box_overlaps(swing, body_box(victim)) &&
               sight_reaches(&world->terrain, body, victim, enemy->deck);
    if (hit)
        contact_kill(world);
    return hit;
}

Vec contact_aim(Vec offset, double speed, double gravity)
{
    if (gravity == 0 || offset.x == 0)
        return vec_scale(vec_unit(offset), speed);
    double square = speed * speed;
    double spare =
        square * square - gravity * (gravity * offset.x * offset.x - 2 * offset.y * square);
    double slope =
        spare < 0 ? sign_of(gravity) : (square - sqrt(spare)) / (gravity * fabs(offset.x));
    if (!isfinite(slope))
        return vec_scale(vec_unit(offset), speed);
    return vec_scale(vec_unit((Vec){sign_of(offset.x), -slope}), speed);
}

bool contact_shoot(World *world, const Enemy *enemy, Shot shot)
{
    if (world->shots.count == WORLD_MAX_SHOTS)
        return false;
    ARENA_PUSH(world->arena, world->shots, shot);
    world_emit(world, EVENT_SHOT, shot.position);
    world_noise(world, (Noise){enemy->body.position, NOISE_SHOT, enemy->id});
    return true;
}

/* False once the shot is spent. */
static bool fly(World *world, Shot *shot)
{
    const Body *player = &world->player.body;
    Vec from = shot->position;
    shot->velocity.y =
        clamp(shot->velocity.y + shot->gravity * TICK_SECONDS, -SPEED_LIMIT, SPEED_LIMIT);
    shot->position = vec_add(from, vec_scale(shot->velocity, TICK_SECONDS));
    bool stopped = sight_cast(&world->terrain, from, shot->position, &shot->position);
    /* Sweep as the shot sees it, so that the two cannot pass through each other. */
    if (world->status == STATUS_PLAYING && body_crosses(player, vec_sub(player->start, from),
                                                        vec_sub(player->position, shot->position),
                                                        (Box){-SHOT_RADIUS, 0, SHOT_RADIUS, 0})) {
        contact_kill(world);
        return false;
    }
    return !stopped && --shot->ticks_left > 0;
}

void contact_move_shots(World *world)
{
    int kept = 0;
    LIST_EACH (Shot, shot, world->shots)
        if (fly(world, shot))
            world->shots.items[kept++] = *shot;
    world->shots.count = kept;
}

/* Whether two bodies overlapped at any moment of this tick. */
static bool met(const Body *player, const Body *other)
{
    return body_crosses(player, vec_sub(player->start, other->start),
                        vec_sub(player->position, other->position),
                        body_box_at(other, (Vec){0, 0}));
}

static void stomp(World *world, Enemy *enemy)
{
    Body *body = &world->player.body;
    world_emit(world, EVENT_STOMP, body->position);
    if (enemy->params.stomp == STOMP_HURT && roster_hurt(world, enemy, (Wound){.amount = 1})) {
        senses_note_player(world, enemy, body->position);
        enemy_face(enemy, body->position);
    }
    body_move_y(body, &world->terrain, lesser(body_box(&enemy->body).top - body->position.y, 0),
                false);
    player_bounce(&world->player, &world->terrain);
}

/* To lean on a block is to touch it, which does no harm. */
static bool leans_on(const Body *player, const Body *block)
{
    return box_overlaps(box_inset(body_box(player), -LEANING_GAP, SKIN), body_box(block));
}

/* `player` is as it was before any bounce, so that landing on two at once stomps both. */
static void meet(World *world, const Body *player, Enemy *enemy)
{
    const Params *params = &enemy->params;
    bool falling = player->velocity.y > 0 || player->position.y > player->start.y;
    bool was_above = player->start.y <= enemy->body.start.y - enemy->body.height + SKIN;
    bool stomps = falling && was_above,
         bounces = params->stomp == STOMP_HURT || params->stomp == STOMP_BOUNCE;
    if (enemy->deck && (was_above || player->riding == enemy->deck))
        return;
    if (stomps && bounces)
        stomp(world, enemy);
    else if (!enemy->failed &&
             (params->touch == TOUCH_KILL || (stomps && params->stomp == STOMP_KILL)))
        contact_kill(world);
    if (stomps) {
        enemy->handled_tick = world->time;
        world_notify(world, enemy, (Notice){NOTICE_STOMP});
    }
    if (!stomps || !bounces)
        world_notify(world, enemy, (Notice){NOTICE_TOUCH});
}

void contact_enemies(World *world)
{
    const Body player = world->player.body;
    for (int i = 0; world->status == STATUS_PLAYING && i < world->enemies.count; i++) {
        Enemy *enemy = world->enemies.items[i];
        if (enemy->recovering || enemy->dying || enemy->grip)
            continue;
        if (enemy->params.solid != SOLID_ALL && met(&player, &enemy->body) &&
            !enemy_is_behind_rock(enemy, &world->terrain, body_centre(&player)))
            meet(world, &player, enemy);
        else if (enemy->params.solid == SOLID_ALL && leans_on(&player, &enemy->body))
            world_notify(world, enemy, (Notice){NOTICE_TOUCH});
    }
}

/* Puts the checkpoint that reaches the cell, if there is one, in `checkpoint`. */
static void touch_tile(World *world, Cell cell, Cell *checkpoint)
{
    Tile tile = terrain_tile(&world->terrain, cell.column, cell.row);
    if (tile == TILE_GEM) {
        gem_collect(world, cell);
    } else if (tile == TILE_EXIT && exits_are_open(world)) {
        contact_win(world, cell_centre(cell));
    }
    for (int rows = 0; tile == TILE_AIR && rows < CHECKPOINT_ROWS; rows++)
        tile = terrain_tile(&world->terrain, cell.column, ++cell.row);
    if (tile == TILE_CHECKPOINT)
        *checkpoint = cell;
}

static void touch_tiles(World *world)
{
    Box legs[2];
    body_path(&world->player.body, legs);
    /* Only the last counts, or two side by side would take turns. */
    Cell checkpoint = {-1, -1};
    for (int leg = 0; leg < COUNT_OF(legs); leg++) {
        Span span = span_of(legs[leg]);
        for (int row = span.first.row; row <= span.last.row; row++)
            for (int column = span.first.column; column <= span.last.column; column++)
                touch_tile(world, (Cell){column, row}, &checkpoint);
    }
    if (checkpoint.row >= 0)
        checkpoint_touch(world, checkpoint);
}

bool contact_survive_terrain(World *world)
{
    const Body *body = &world->player.body;
    if (world->status != STATUS_PLAYING)
        return false;
    if (!body_spiked(body, &world->terrain) && !body_fell_out(body, &world->terrain))
        return true;
    contact_kill_or_rescue(world);
    return false;
}

void contact_tiles(World *world)
{
    const Body *body = &world->player.body;
    touch_tiles(world);
    Cell feet = cell_of_feet(body->position);
    bool lasting = !terrain_is(&world->terrain, feet.column, feet.row + 1, TRAIT_REGROWS);
    if (body->on_ground && lasting &&
        terrain_is(&world->terrain, feet.column, feet.row + 1, TRAIT_SOLID | TRAIT_LEDGE))
        world->safe_ground = cell_feet(feet);
}
