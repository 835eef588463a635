#include "solve/goal.h"

#include "sim/roster.h"
#include "solve/landing.h"

#include <string.h>

/* A route ends near its goal, and within this distance a straight line guides the rest. */
#define HOMING 10.0

/* A moving enemy needs a new flood only when it enters another stretch of this many columns. */
enum { STRETCH = 4, DEEPEST_SHADOW = 12 };

/* The most that a flight with nowhere to land is held to lose, since an enemy may yet save it. */
enum { MISSED_LANDING = 60 };

typedef bool Suspicion(const World *world, const Enemy *enemy, const char *signal);

static bool carries(const World *world, const Enemy *enemy, const char *signal)
{
    (void)world;
    return enemy->params.signal && strcmp(enemy->params.signal, signal) == 0;
}

static bool is_told_of(const World *world, const Enemy *enemy, const char *signal)
{
    if (!enemy->kind->raises_signals || enemy->id > world->level->enemies.count)
        return false;
    LIST_EACH (const Setting, setting, world->level->enemies.items[enemy->id - 1].role->settings)
        if (strcmp(setting->value, signal) == 0)
            return true;
    return false;
}

static bool might_raise(const World *world, const Enemy *enemy, const char *signal)
{
    (void)world;
    (void)signal;
    return enemy->kind->raises_signals && !enemy->params.signal;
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
    static Suspicion *const LIKELIEST_FIRST[] = {carries, is_told_of, might_raise};
    int count = goals->count;
    for (int i = 0; i < COUNT_OF(LIKELIEST_FIRST) && goals->count == count; i++)
        LIST_EACH (Enemy *const, enemy, world->enemies)
            if (LIKELIEST_FIRST[i](world, *enemy, chart->signals.items[signal]))
                LIST_PUSH(*goals,
                          (Goal){GOAL_KEEPER, (*enemy)->id, .opens = (SignalSet)1 << signal});
}

bool goal_is_met(const Goal *goal, const World *world, SignalSet shut)
{
    switch (goal->type) {
    case GOAL_GEM: return world->gems.items[goal->subject].collected;
    case GOAL_KEEPER: return !(shut & goal->opens) || !roster_find(world, goal->subject);
    default: return world->status == STATUS_WON;
    }
}

const Enemy *goal_quarry(const Goal *goal, const World *world)
{
    int id = goal->type == GOAL_GEM ? world->gems.items[goal->subject].holder : goal->subject;
    return id ? roster_find(world, id) : NULL;
}

/* The ground under an enemy, so that a route to it does not change with each leap or swoop. */
static Cell shadow_of(const Enemy *enemy, const Terrain *terrain)
{
    Cell feet = cell_of_feet(enemy->body.position);
    for (Cell cell = feet; cell.row < feet.row + DEEPEST_SHADOW; cell.row++)
        if (terrain_is(terrain, cell.column, cell.row + 1,
                       TRAIT_SOLID | TRAIT_LEDGE | TRAIT_DEADLY))
            return cell;
    return feet;
}

Cell goal_cell(const Goal *goal, const World *world)
{
    const Enemy *quarry = goal_quarry(goal, world);
    if (quarry)
        return shadow_of(quarry, &world->terrain);
    return goal->type == GOAL_GEM ? world->gems.items[goal->subject].cell : goal->door;
}

Destination goal_destination(const Goal *goal, const World *world, SignalSet shut)
{
    Cell cell = goal_cell(goal, world);
    Destination destination = {goal->type == GOAL_EXIT, chart_touching(cell), shut};
    if (goal_quarry(goal, world)) {
        int left = cell.column - cell.column % STRETCH;
        destination.cells = (Span){{left, cell.row - 1}, {left + STRETCH - 1, cell.row}};
    }
    return destination;
}

/* From the part of the player that has to get there. */
static double straight_distance(const Goal *goal, const World *world)
{
    const Body *player = &world->player.body;
    const Enemy *quarry = goal_quarry(goal, world);
    if (quarry)
        return vec_distance(player->position,
                            (Vec){quarry->body.position.x, body_box(&quarry->body).top - 1});
    return vec_distance(body_centre(player), cell_centre(goal_cell(goal, world)));
}

double goal_distance(const Goal *goal, const World *world, SignalSet shut, Routes *routes)
{
    Way way = routes_to(routes, goal_destination(goal, world, shut));
    int length = way_from(way, &world->player);
    double straight = straight_distance(goal, world);
    if (length == LENGTH_NONE)
        return length + straight;
    length = int_clamp(landing_length(world, way), length, length + MISSED_LANDING);
    return goal->type == GOAL_EXIT ? length : length + lesser(straight, HOMING);
}
