#include "run/respawns.h"

enum {
    GRACE_TICKS = TICKS_PER_SECOND,
    LONGEST_FALL = 5 * TICKS_PER_SECOND,
    MOST_PLACES = 100,
    MOST_TURNS = 1000000, /* of enemies, in all */
};

typedef struct {
    World *world;
    const Reporter *warnings;
    int places, turns;
} RespawnCheck;

static bool is_over(const World *world, bool has_landed)
{
    return world->status != STATUS_PLAYING ||
           world->time >= (has_landed ? GRACE_TICKS : LONGEST_FALL);
}

static void try_place(RespawnCheck *check, Cell cell, const char *what)
{
    World *world = check->world;
    if (check->places == MOST_PLACES || check->turns >= MOST_TURNS)
        return;
    check->places++;
    world_restore(world, world->beginning);
    world_put_player(world, cell_feet(cell));
    for (bool has_landed = false; !is_over(world, has_landed);) {
        world_step(world, 0);
        has_landed |= world->player.body.on_ground || world_happened(world, EVENT_SPRING);
        check->turns += world->enemies.count;
    }
    if (world->status == STATUS_DEAD)
        report_at(
            check->warnings, level_place(world->level, cell),
            "warning: a player who respawns at this %s and presses nothing dies in %.2f seconds (move it to safety)",
            what, world->time * TICK_SECONDS);
}

void respawns_warn(World *world, const Reporter *warnings)
{
    const Level *level = world->level;
    RespawnCheck check = {world, warnings};
    try_place(&check, level->start, "start");
    for (int row = 0; row < level->rows; row++)
        for (int column = 0; column < level->columns; column++)
            if (level->tiles[row * level->columns + column] == TILE_CHECKPOINT)
                try_place(&check, (Cell){column, row}, "checkpoint");
}
