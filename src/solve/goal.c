#include "solve/goal.h"

#include "sim/roster.h"
#include "solve/landing.h"

#include <string.h>

/* A route ends near its goal, and within this distance a straight line guides the rest. */
#define HOMING 10.0

/* A moving enemy needs a new flood only when it enters another stretch of this many columns. */
enum { STRETCH = 4, MOST_ROWS_TO_GROUND = 12 };

/* The most that a flight with nowhere to land is held to lose, since an enemy may yet save it. */
enum { MISSED_LANDING = 60 };

typedef bool KeeperTest(const World *world, const Enemy *enemy, const char *signal);

static bool carries(const World *world, const Enemy *enemy, const char *signal)
{
    (void)world;
    return enemy->params.signal && strcmp(enemy->params.signal, signal) == 0;
}

static bool is_given_signal(const World *world, const Enemy *enemy, const char *signal)
{
    if (!enemy->kind->raises_signals || enemy->id > world->level->enemies.count)
        return false;
    LIST_EACH (const Setting, setting, world->level->enemies.items[enemy->id - 1].entry->settings)
        if (strcmp(setting->value, signal) == 0)
            return true;
    return false;
}

static bool keeps_another_gate(const World *world, const Enemy *enemy)
{
    LIST_EACH (const Gate, gate, world->level->gates)
        if (gate->signal && is_given_signal(world, enemy, gate->signal))
            return true;
    return false;
}

static bool might_raise(const World *world, const Enemy *enemy, const char *signal)
{
    (void)signal;
    return enemy->kind->raises_signals && !enemy->params.signal &&
           !(enemy->usable && keeps_another_gate(world, enemy));
}

/* Using a light only puts it out. */
static bool is_unused_switch(const Enemy *enemy)
{
    return enemy->kind->is_thing && enemy->usable && !enemy->roused &&
           enemy->params.light.range == 0;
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

void goal_add_switches(GoalList *goals, const World *world, SignalSet opens)
{
    LIST_EACH (Enemy *const, enemy, world->enemies)
        if (is_unused_switch(*enemy) && !keeps_another_gate(world, *enemy))
            LIST_PUSH(*goals, (Goal){GOAL_SWITCH, (*enemy)->id, .opens = opens});
}

Goal goal_exit(const Level *level)
{
    const uint8_t *tile =
        memchr(level->tiles, TILE_EXIT, (size_t)level->columns * (size_t)level->rows);
    int index = tile ? (int)(tile - level->tiles) : 0;
    return (Goal){GOAL_EXIT, .door = {index % level->columns, index / level->columns}};
}

void goal_add_keepers(GoalList *goals, const World *world, const Chart *chart, int signal)
{
    static KeeperTest *const LIKELIEST_FIRST[] = {carries, is_given_signal, might_raise};
    int count = goals->count;
    for (int i = 0; i < COUNT_OF(LIKELIEST_FIRST) && goals->count == count; i++)
        LIST_EACH (Enemy *const, enemy, world->enemies)
            if (LIKELIEST_FIRST[i](world, *enemy, chart->signals.items[signal]))
                LIST_PUSH(*goals,
                          (Goal){GOAL_KEEPER, (*enemy)->id, .opens = (SignalSet)1 << signal});
    if (goals->count == count)
        goal_add_switches(goals, world, (SignalSet)1 << signal);
}

bool goal_is_met(const Goal *goal, const World *world, SignalSet shut)
{
    switch (goal->type) {
    case GOAL_GEM: return world->gems.items[goal->subject].collected;
    case GOAL_KEEPER: return !(shut & goal->opens) || !roster_find(world, goal->subject);
    case GOAL_SWITCH: {
        const Enemy *thing = roster_find(world, goal->subject);
        return (goal->opens & ~shut) || !thing || !is_unused_switch(thing);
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

Destination goal_destination(const Goal *goal, const World *world, SignalSet shut)
{
    Cell cell = goal_cell(goal, world);
    const Enemy *target = goal_target(goal, world);
    Destination destination = {goal->type == GOAL_EXIT && !target, chart_touching(cell), shut};
    if (target && is_fixture(target)) {
        destination.cells.first.column--;
        destination.cells.last.column++;
    } else if (target) {
        int left = cell.column - cell.column % STRETCH;
        destination.cells = (Span){{left, cell.row - 1}, {left + STRETCH - 1, cell.row}};
    }
    return destination;
}

/* Measured from the part of the player that has to reach the goal. */
static double straight_distance(const Goal *goal, const World *world)
{
    const Body *player = &world->player.body;
    const Enemy *target = goal_target(goal, world);
    if (target && target->usable)
        return vec_distance(body_centre(player), body_centre(&target->body));
    if (target)
        return vec_distance(player->position,
                            (Vec){target->body.position.x, body_box(&target->body).top - 1});
    return vec_distance(body_centre(player), cell_centre(goal_cell(goal, world)));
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
    return is_exit ? length : length + lesser(straight, HOMING);
}
