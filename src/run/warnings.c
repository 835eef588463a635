#include "run/warnings.h"

#include "sim/signals.h"
#include "sim/steer.h"

enum {
    GRACE_TICKS = TICKS_PER_SECOND,
    LONGEST_FALL = 5 * TICKS_PER_SECOND,
    MOST_PLACES = 100,
    MOST_TURNS = 1000000, /* of enemies, in all */
    SETTLING_TICKS = 5,   /* after which a script has shown whether it patrols */
    LONGEST_LEG = 120 * TICKS_PER_SECOND,
};

#define NEAR_ENOUGH 1.5 /* columns from an enemy's side to a waypoint at a wall or a brink */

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

void warn_of_respawns(World *world, const Reporter *warnings)
{
    const Level *level = world->level;
    RespawnCheck check = {world, warnings};
    try_place(&check, level->start, "start");
    for (int row = 0; row < level->rows; row++)
        for (int column = 0; column < level->columns; column++)
            if (level->tiles[row * level->columns + column] == TILE_CHECKPOINT)
                try_place(&check, (Cell){column, row}, "checkpoint");
}

/* Walks to the next stop of the route. False if the patrol turns back short of it, or never ends.
 */
static bool walk_leg(Enemy *enemy, const Terrain *terrain, const SteerOptions *options, int *turns)
{
    int stop = enemy->patrol.stop % enemy->params.route.count;
    enemy->patrol.stop = stop;
    for (int tick = 0; enemy->patrol.stop == stop; tick++, ++*turns) {
        enemy->steering = (Steering){0};
        steer_patrol(enemy, terrain, 0, options);
        if (tick == LONGEST_LEG || !enemy_move(enemy, terrain))
            return false;
    }
    return fabs(enemy->patrol.waypoint.x - enemy->body.position.x) <
           enemy->params.width / 2 + NEAR_ENOUGH;
}

/* `enemy` is a copy, so nobody else is disturbed. */
static void try_route(const World *world, Enemy enemy, const Reporter *warnings, int *turns)
{
    SteerOptions options = steer_defaults(&enemy);
    options.drop = enemy.patrol.drops;
    enemy.patrol = (Patrol){0};
    for (int i = 0; i < enemy.params.route.count && *turns < MOST_TURNS; i++)
        if (!walk_leg(&enemy, &world->terrain, &options, turns))
            report_at(
                warnings, level_place(world->level, cell_of_feet(enemy.patrol.waypoint)),
                "warning: the %s from line %d cannot get to waypoint %d, since a patrol neither jumps nor goes round things (clear the way, or move the waypoint)",
                enemy.kind->name, level_place(world->level, cell_of_feet(enemy.home)).line,
                enemy.params.route.digits[i]);
}

void warn_of_routes(World *world, const Reporter *warnings)
{
    world_restore(world, world->beginning);
    LIST_EACH (const Gate, gate, world->level->gates)
        if (gate->signal)
            signal_raise(world, gate->signal);
    for (int tick = 0; tick < SETTLING_TICKS; tick++)
        world_step(world, 0);
    int turns = 0;
    LIST_EACH (Enemy *const, each, world->enemies) {
        const Enemy *enemy = *each;
        bool patrols = enemy->patrol.found && enemy->params.route.count && enemy->params.speed > 0;
        if (patrols && enemy->params.body != BODY_FIXED && !enemy->body.riding && !enemy->deck)
            try_route(world, *enemy, warnings, &turns);
    }
}
