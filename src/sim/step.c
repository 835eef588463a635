/* One tick of the world, and starting over after a death. */
#include "sim/blows.h"
#include "sim/carry.h"
#include "sim/contact.h"
#include "sim/decks.h"
#include "sim/pebbles.h"
#include "sim/reach.h"
#include "sim/roster.h"
#include "sim/senses.h"
#include "sim/tile_changes.h"

/* Restoring the first snapshot also resets every script, down to its upvalues. */
static void start_over(World *world)
{
    Tally tally = world->tally;
    Buttons buttons = world->buttons;
    LIST(char *) signals = {0};
    IndexList gems = {0};
    for (int i = 0; i < tally.kept_signals; i++)
        LIST_PUSH(signals, memory_string(world->signals.items[i]));
    for (int i = 0; i < world->gems.count; i++)
        if (world->gems.items[i].collected)
            LIST_PUSH(gems, i);

    world_restore(world, world->beginning);
    tally.spotted = tally.kept_spotted;
    tally.takedowns = tally.kept_takedowns;
    world->tally = tally;
    world->buttons = world->player.buttons = buttons;
    LIST_EACH (char *, signal, signals) {
        signal_raise(world, *signal);
        free(*signal);
    }
    LIST_EACH (int, gem, gems)
        gem_withhold(world, *gem);
    free(signals.items);
    free(gems.items);
    world_put_player(world, tally.checkpoint);
    world->events->count = 0;
    world_emit(world, EVENT_RESPAWN, tally.checkpoint);
}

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
        if (params_collide(&enemy->params))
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
    Enemy *used = pressed & BUTTON_USE ? reach_usable(world) : NULL;
    if (used) {
        world_emit(world, EVENT_USE, body_centre(&used->body));
        used->handled_tick = world->time;
        world_notify(world, used, (Notice){NOTICE_USE});
    }
    if ((pressed & BUTTON_THROW) && world->status == STATUS_PLAYING)
        pebbles_throw(world);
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
    if (world_happened(world, EVENT_LAND) && !player_hidden(&world->player, &world->terrain))
        world_noise(world, (Noise){world->player.body.position, NOISE_LAND});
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

static void tell_of_bumps(World *world, Enemy *enemy)
{
    Vec bump = enemy->bump;
    enemy->bump = (Vec){0, 0};
    if (bump.x != 0 && !enemy->dying)
        world_notify(world, enemy, (Notice){NOTICE_BUMP, .normal = {bump.x, 0}});
    if (bump.y != 0 && !enemy->dying)
        world_notify(world, enemy, (Notice){NOTICE_BUMP, .normal = {0, bump.y}});
}

static void move_enemies(World *world)
{
    bool bumps = false;
    for (int i = 0; i < world->enemies.count; i++) {
        Enemy *enemy = take_enemy(world, i);
        world->terrain.own_deck = enemy->deck;
        if (!enemy->failed && !enemy->dying && !enemy_move(enemy, &world->terrain))
            enemy->dying = true;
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
        start_over(world);
        return;
    }
    world->drawings.count = world->cells_searched = 0;
    move_platforms(world);
    move_player(world);
    carry_enemies(world);
    use_hands(world, pressed);
    spread_noises(world);
    run_scripts(world);
    blows_land(world);
    move_enemies(world);
    contact_move_shots(world);
    contact_enemies(world);
    blows_land(world);
    roster_settle(world);
    if (contact_survive_terrain(world))
        contact_tiles(world);
    tiles_crumble(world);
}

void world_step_player(World *world, Buttons buttons)
{
    world->events->count = 0;
    advance_clock(world, buttons);
    move_platforms(world);
    move_player(world);
    contact_survive_terrain(world);
}
