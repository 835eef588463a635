#include "sim/world.h"

#include "sim/paths.h"

const char *const STATUS_NAMES[] = {"playing", "dead", "won"};

#define EVENT_NAME(id, name) name,
const char *const EVENT_NAMES[EVENT_COUNT] = {EVENT_LIST(EVENT_NAME)};
const char *const NOISE_NAMES[] = {"land", "pebble", "shot", "script", "step"};

World *world_create(const Level *level, uint64_t seed)
{
    Arena *arena = arena_create();
    World *world = arena_alloc(arena, sizeof *world);
    world->level = level;
    world->seed = seed;
    world->arena = arena;
    world->events = memory_zeroed(1, sizeof *world->events);
    world->beginning = memory_zeroed(1, sizeof *world->beginning);
    world->crowd = crowd_create();
    world->paths = paths_create();
    terrain_init(&world->terrain, arena, level);
    LIST_EACH (const Cell, cell, level->gems)
        ARENA_PUSH(arena, world->gems, (Gem){.cell = *cell});
    world->pebbles = world->tally.kept_pebbles = level->pebbles;
    world->player_lit = !level->dark;
    world->tally.checkpoint = cell_feet(level->start);
    world_put_player(world, world->tally.checkpoint);
    return world;
}

void world_begin(World *world)
{
    world_save(world, world->beginning);
}

void world_destroy(World *world)
{
    if (!world)
        return;
    paths_destroy(world->paths);
    crowd_destroy(world->crowd);
    snapshot_free(world->beginning);
    free(world->beginning);
    free(world->events->items);
    free(world->events);
    arena_destroy(world->arena);
}

void world_save(const World *world, Snapshot *snapshot)
{
    arena_save(world->arena, snapshot);
}

void world_restore(World *world, const Snapshot *snapshot)
{
    arena_restore(world->arena, snapshot);
    world->events->count = 0;
    crowd_forget(world->crowd);
}

void world_put_player(World *world, Vec feet)
{
    Player *player = &world->player;
    const Player was = *player;
    feet.x = clamp(feet.x, PLAYER_WIDTH / 2, world->level->columns - PLAYER_WIDTH / 2);
    player_init(player, &world->terrain, feet);
    /* The top of the map is open, so this ends. */
    while (!body_find_room(&player->body, &world->terrain))
        player->body.position.y = (int_ceil(player->body.position.y / ROW_HEIGHT) - 1) * ROW_HEIGHT;
    body_settle(&player->body, &world->terrain);
    player->buttons = was.buttons;
    player->air_jumps = was.air_jumps;
    world->safe_ground = player->body.position;
}

bool world_player_seen(const World *world)
{
    LIST_EACH (Enemy *const, enemy, world->enemies)
        if ((*enemy)->senses.sees)
            return world->status == STATUS_PLAYING;
    return false;
}

void world_emit(World *world, EventType type, Vec position)
{
    /* The player's own events come before EVENT_STOMP, and a crowd never pushes them out. */
    if (world->events->count < WORLD_MAX_EVENTS || type <= EVENT_STOMP)
        LIST_PUSH(*world->events, (Event){type, position});
}

void world_noise(World *world, Noise noise)
{
    if (world->new_noises.count == WORLD_MAX_NOISES)
        return;
    ARENA_PUSH(world->arena, world->new_noises, noise);
    if (!world->level->rules->no_stealth)
        world_emit(world, EVENT_NOISE, noise.position);
}

void world_notify(World *world, Enemy *enemy, Notice notice)
{
    world->director.notify(world->director.self, enemy, notice);
}

bool world_happened(const World *world, EventType type)
{
    LIST_EACH (const Event, event, *world->events)
        if (event->type == type)
            return true;
    return false;
}
