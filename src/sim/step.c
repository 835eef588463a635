/* One tick of the world. */
#include "sim/blows.h"
#include "sim/carry.h"
#include "sim/checkpoint.h"
#include "sim/contact.h"
#include "sim/decks.h"
#include "sim/hands.h"
#include "sim/reach.h"
#include "sim/roster.h"
#include "sim/senses.h"
#include "sim/signals.h"
#include "sim/tile_changes.h"

static void advance_clock(World *world, Buttons buttons)
{
    world->buttons = buttons;
    world->tally.tick++;
    world->time++;
}

static void move_platforms(World *world)
{
    Body *player = &world->player.body;
    terrain_move_platforms(&world->terrain, world->time);
    player->start = player->position;
    if (world->status == STATUS_PLAYING &&
        !carry_body(player, &world->terrain, MOVERS_TRACKS, true))
        contact_kill_or_rescue(world);
}

static void carry_enemies(World *world)
{
    LIST_EACH (Enemy *, each, world->enemies) {
        Enemy *enemy = *each;
        enemy->body.start = enemy->body.position;
        world->terrain.own_deck = enemy->deck;
        if (params_collide(&enemy->params) && enemy->grip != GRIP_HELD)
            enemy->dying |= !carry_body(&enemy->body, &world->terrain, MOVERS_TRACKS,
                                        enemy->params.body == BODY_WALKER);
    }
    world->terrain.own_deck = NULL;
    crowd_forget(world->crowd);
}

static void move_player(World *world)
{
    if (world->status != STATUS_PLAYING)
        return;
    const Body *body = &world->player.body;
    int direction = buttons_direction(world->buttons);
    bool creeps =
        !world->level->rules->no_stealth && (world->buttons & BUTTON_CAREFUL) && body->on_ground;
    double room =
        creeps ? reach_room_behind(world, direction ? direction : body->facing) : INFINITY;
    PlayerEvents events = player_step(&world->player, &world->terrain, world->buttons, room);
    if (events.jumped || events.wall_jumped)
        world_emit(world, events.jumped ? EVENT_JUMP : EVENT_WALL_JUMP, body->start);
    if (events.sprang || events.landed)
        world_emit(world, events.sprang ? EVENT_SPRING : EVENT_LAND, body->position);
}

static void use_hands(World *world, Buttons pressed)
{
    if (pressed & BUTTON_USE)
        reach_ask(world);
    Enemy *used = pressed & BUTTON_USE ? reach_usable(world) : NULL;
    if (used) {
        world_emit(world, EVENT_USE, body_centre(&used->body));
        used->handled_tick = world->time;
        world_notify(world, used, (Notice){NOTICE_USE});
    }
    if ((pressed & BUTTON_THROW) && world->status == STATUS_PLAYING)
        hands_throw(world);
    pebbles_fly(world);
}

/* The enemy at `index`. A large crowd does not fit in the cache, so this sends for a later one. */
static Enemy *take_enemy(const World *world, int index)
{
    enum { AHEAD = 4, CACHE_LINE = 64 };
    Enemy *const *enemies = world->enemies.items;
    if (index + AHEAD < world->enemies.count)
        for (size_t offset = 0; offset < sizeof(Enemy); offset += CACHE_LINE)
            __builtin_prefetch((const char *)enemies[index + AHEAD] + offset);
    return enemies[index];
}

static void spread_noises(World *world)
{
    senses_make_footsteps(world);
    NoiseList heard = world->noises;
    world->noises = world->new_noises;
    world->new_noises = heard;
    world->new_noises.count = 0;
}

static void run_scripts(World *world)
{
    const Director *director = &world->director;
    world->player_lit = senses_body_lit(world, &world->player.body);
    if (director->begin_tick)
        director->begin_tick(director->self);
    /* An enemy that is spawned now first thinks in the next tick. */
    for (int i = 0, count = world->enemies.count; i < count; i++) {
        Enemy *enemy = take_enemy(world, i);
        enemy->steering = (Steering){0};
        if (enemy->recovering)
            enemy->recovering--;
        senses_look(world, enemy);
        if (!enemy->failed && !enemy->dying)
            director->think(director->self, enemy);
    }
}

/* A body that a script hid stays so until all have had their next turn, so that order is no matter.
 */
static void reveal(const World *world, Body *body)
{
    if (body->concealed_at < world->time)
        body->concealed_at = 0;
}

static void tell_of_bumps(World *world, Enemy *enemy)
{
    Vec bump = enemy->bump;
    enemy->bump = (Vec){0, 0};
    if (bump.x != 0 && !enemy->dying)
        world_notify(world, enemy, (Notice){NOTICE_BUMP, .vector = {bump.x, 0}});
    if (bump.y != 0 && !enemy->dying)
        world_notify(world, enemy, (Notice){NOTICE_BUMP, .vector = {0, bump.y}});
}

static void move_enemies(World *world)
{
    bool bumps = false;
    for (int i = 0; i < world->enemies.count; i++) {
        Enemy *enemy = take_enemy(world, i);
        world->terrain.own_deck = enemy->deck;
        reveal(world, &enemy->body);
        if (enemy->grip)
            enemy->dying |= !hands_move(world, enemy);
        else if (!enemy->failed && !enemy->dying)
            enemy->dying = !enemy_move(enemy, &world->terrain);
        bumps |= enemy->bump.x != 0 || enemy->bump.y != 0;
    }
    world->terrain.own_deck = NULL;
    if (!decks_move(world))
        contact_kill_or_rescue(world);
    crowd_forget(world->crowd);
    for (int i = 0; bumps && i < world->enemies.count; i++)
        tell_of_bumps(world, world->enemies.items[i]);
}

void world_step(World *world, Buttons buttons)
{
    world->events->count = 0;
    if (world->status == STATUS_WON)
        return;
    Buttons pressed = buttons & ~world->buttons;
    advance_clock(world, buttons);
    if ((pressed & BUTTON_RETRY) ||
        (world->status == STATUS_DEAD && world->time - world->died_at >= RESPAWN_TICKS)) {
        checkpoint_return(world);
        return;
    }
    world->drawings.count = world->cells_searched = 0;
    move_platforms(world);
    move_player(world);
    carry_enemies(world);
    use_hands(world, pressed);
    spread_noises(world);
    run_scripts(world);
    reveal(world, &world->player.body);
    blows_land(world);
    move_enemies(world);
    contact_move_shots(world);
    contact_enemies(world);
    blows_land(world);
    roster_settle(world);
    if (contact_survive_terrain(world))
        contact_tiles(world);
    tiles_crumble(world);
    gates_close(world);
    reach_ask(world);
}

void world_step_player(World *world, Buttons buttons)
{
    world->events->count = 0;
    advance_clock(world, buttons);
    move_platforms(world);
    move_player(world);
    contact_survive_terrain(world);
}
