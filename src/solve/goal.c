#include "solve/goal.h"

#include "sim/roster.h"
#include "solve/landing.h"

#include <string.h>

/* A route ends near its goal, and within this distance a straight line guides the rest. */
#define HOMING 12.0

/* Any nearer than this to an enemy that cannot be hurt just now is no progress, and mostly fatal.
 */
#define WARY_DISTANCE 30.0

/* A moving enemy needs a new flood only when it enters another stretch of this many columns. */
enum { STRETCH = 12, MOST_ROWS_TO_GROUND = 12 };

/* The most that a flight with nowhere to land is held to lose, since an enemy may yet save it. */
enum { MISSED_LANDING = 60 };

static bool is_given_signal(const World *world, const Enemy *enemy, const char *signal)
{
    if (!enemy->kind->raises_signals || enemy->id > world->level->enemies.count)
        return false;
    LIST_EACH (const Setting, setting, world->level->enemies.items[enemy->id - 1].entry->settings)
        if (strcmp(setting->value, signal) == 0)
            return true;
    return false;
}

static bool keeps_a_gate(const World *world, const Enemy *enemy)
{
    if (world->level->goal && is_given_signal(world, enemy, world->level->goal))
        return true;
    LIST_EACH (const Gate, gate, world->level->gates)
        if (gate->signal && is_given_signal(world, enemy, gate->signal))
            return true;
    return false;
}

/* Using a light only puts it out. */
bool goal_is_spare_switch(const World *world, const Enemy *enemy)
{
    return enemy->kind->is_thing && enemy->usable && enemy->params.light.range == 0 &&
           !keeps_a_gate(world, enemy);
}

int goal_keeper_rank(const World *world, const Enemy *enemy, const char *signal)
{
    const char *carried = enemy->params.signal;
    if (carried && strcmp(carried, signal) == 0)
        return 0;
    if (is_given_signal(world, enemy, signal))
        return 1;
    if (enemy->kind->raises_signals && !carried && !(enemy->usable && keeps_a_gate(world, enemy)))
        return enemy->kind->is_thing ? 2 : 3;
    return goal_is_spare_switch(world, enemy) ? 4 : GOAL_NO_KEEPER;
}

static const Enemy *next_to_beat(const World *world)
{
    LIST_EACH (Enemy *const, each, world->enemies) {
        const Enemy *enemy = *each;
        if (enemy->params.stomp == STOMP_HURT || (enemy->usable && !enemy->kind->is_thing))
            return enemy;
    }
    return NULL;
}

bool goal_is_scripted(const Level *level)
{
    return level->script.name && !level->has_exit;
}

Goal goal_exit(const Level *level)
{
    const uint8_t *tile =
        memchr(level->tiles, TILE_EXIT, (size_t)level->columns * (size_t)level->rows);
    int index = tile ? (int)(tile - level->tiles) : 0;
    return (Goal){GOAL_EXIT, .door = {index % level->columns, index / level->columns}};
}

bool goal_is_met(const Goal *goal, const World *world, SignalSet wanted)
{
    switch (goal->type) {
    case GOAL_GEM: return world->gems.items[goal->subject].collected;
    case GOAL_KEEPER: return !(wanted & goal->opens) || !roster_find(world, goal->subject);
    case GOAL_SWITCH: {
        const Enemy *thing = roster_find(world, goal->subject);
        return (goal->opens & ~wanted) || !thing || thing->roused || thing->grip;
    }
    default: return world->status == STATUS_WON;
    }
}

const Enemy *goal_target(const Goal *goal, const World *world)
{
    if (goal->type == GOAL_EXIT && goal_is_scripted(world->level))
        return next_to_beat(world);
    int id = goal->type == GOAL_GEM ? world->gems.items[goal->subject].holder : goal->subject;
    return id ? roster_find(world, id) : NULL;
}

/* The ground under an enemy, so that a route to it does not change with each leap or swoop. */
static Cell ground_under(const Enemy *enemy, const Terrain *terrain)
{
    Cell feet = cell_of_feet(enemy->body.position);
    for (Cell cell = feet; cell.row < feet.row + MOST_ROWS_TO_GROUND; cell.row++)
        if (terrain_is(terrain, cell.column, cell.row + 1,
                       TRAIT_SOLID | TRAIT_LEDGE | TRAIT_DEADLY))
            return cell;
    return feet;
}

/* A fixture may hang on a wall, or sit where there is no room to stand. */
static bool is_fixture(const Enemy *enemy)
{
    return enemy->usable && enemy->params.body == BODY_FIXED;
}

Cell goal_cell(const Goal *goal, const World *world)
{
    const Enemy *target = goal_target(goal, world);
    if (target)
        return is_fixture(target) ? cell_of_feet(target->body.position)
                                  : ground_under(target, &world->terrain);
    return goal->type == GOAL_GEM ? world->gems.items[goal->subject].cell : goal->door;
}

static Span stretch_around(Cell cell, const Terrain *terrain)
{
    int left = cell.column, right = cell.column;
    while (left % STRETCH > 0 && !terrain_is(terrain, left - 1, cell.row, TRAIT_SOLID))
        left--;
    while ((right + 1) % STRETCH > 0 && !terrain_is(terrain, right + 1, cell.row, TRAIT_SOLID))
        right++;
    return (Span){{left, cell.row - 1}, {right, cell.row}};
}

Destination goal_destination(const Goal *goal, const World *world, SignalSet shut)
{
    Cell cell = goal_cell(goal, world);
    const Enemy *target = goal_target(goal, world);
    Destination destination = {goal->type == GOAL_EXIT && !target, chart_touching(cell), shut};
    if (target && is_fixture(target)) {
        destination.cells.first.column--;
        destination.cells.last.column++;
    } else if (target) {
        destination.cells = stretch_around(cell, &world->terrain);
    }
    return destination;
}

/* Measured from the part of the player that has to reach the goal. */
static double straight_distance(const Goal *goal, const World *world)
{
    const Body *player = &world->player.body;
    const Enemy *target = goal_target(goal, world);
    if (target && (target->usable || target->kind->is_thing))
        return vec_distance(body_centre(player), body_centre(&target->body));
    if (target)
        return vec_distance(player->position,
                            (Vec){target->body.position.x, body_box(&target->body).top - 1});
    return vec_distance(body_centre(player), cell_centre(goal_cell(goal, world)));
}

static bool is_immune(const Enemy *enemy)
{
    return !enemy->kind->is_thing && !enemy->usable && enemy->params.stomp != STOMP_HURT;
}

double goal_distance(const Goal *goal, const World *world, SignalSet shut, Routes *routes)
{
    bool is_exit = goal->type == GOAL_EXIT && !goal_target(goal, world);
    if (is_exit && goal_is_scripted(world->level))
        return 0;
    Distances distances = routes_to(routes, goal_destination(goal, world, shut));
    int length = distance_from(distances, &world->player);
    double straight = straight_distance(goal, world);
    if (length == LENGTH_NONE)
        return length + straight;
    length = int_clamp(landing_length(world, distances), length, length + MISSED_LANDING);
    if (is_exit)
        return length;
    const Enemy *target = goal_target(goal, world);
    return greater(length + lesser(straight, HOMING),
                   target && is_immune(target) ? WARY_DISTANCE : 0);
}
