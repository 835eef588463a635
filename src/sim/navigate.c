#include "sim/navigate.h"

#include "sim/paths.h"

enum { LOOK_AHEAD_STEPS = 8 };

/* Finds the cell among the next few steps of the path. */
static bool catch_up(Journey *journey, Cell here)
{
    int last = int_min(journey->at + LOOK_AHEAD_STEPS, journey->path.count - 1);
    for (int at = last; at >= int_max(journey->at - 1, 0); at--) {
        if (cell_equal(journey->path.items[at].cell, here)) {
            journey->at = at;
            return true;
        }
    }
    return false;
}

static int plan(World *world, Journey *journey, const Traveller *traveller, Cell here, Cell goal)
{
    uint64_t key = paths_key(&world->terrain, traveller);
    bool same_question = journey->plan == key && cell_equal(journey->goal, goal);
    if (same_question &&
        (journey->path.count ? catch_up(journey, here) : cell_equal(journey->from, here)))
        return 0;
    Path path = paths_find(world->paths, &world->terrain, traveller, here, goal);
    journey->plan = key;
    journey->from = here;
    journey->goal = goal;
    journey->at = journey->path.count = 0;
    for (int i = 0; i < path.count; i++)
        ARENA_PUSH(world->arena, journey->path, path.steps[i]);
    return path.searched;
}

/* A link was measured from the middle of its cell, so it is taken from exactly there. */
static void leap(Enemy *enemy, const Terrain *terrain, Step step, double x,
                 const SteerOptions *options)
{
    Body *body = &enemy->body;
    double gap = x - body->position.x;
    if (fabs(gap) > greater(options->speed, fabs(body->velocity.x)) * TICK_SECONDS) {
        steer_towards(enemy, (Vec){sign_of(gap) * options->speed, 0}, options);
        return;
    }
    body_move_x(body, terrain, gap);
    enemy->journey.leaping = true;
    enemy->journey.dropping = step.move == MOVE_DROP_THROUGH;
    enemy->journey.leap_speed = options->speed * step.quarters / 4;
    if (step.quarters)
        body->facing = sign_of(step.quarters);
    if (step.move == MOVE_JUMP)
        enemy_jump(enemy, terrain, enemy->params.jump_height);
}

static void follow(Enemy *enemy, const Terrain *terrain, Vec feet, const SteerOptions *options)
{
    const Journey *journey = &enemy->journey;
    const Step *step = &journey->path.items[journey->at];
    if (journey->at + 1 == journey->path.count)
        steer_arrive(
            enemy, target_point(enemy, feet, (Vec){0, 0}),
            &(SteerOptions){.weight = options->weight, .speed = options->speed, .slow_radius = 1});
    else if (step[1].move == MOVE_WALK)
        steer_seek(enemy, target_point(enemy, cell_feet(step[1].cell), (Vec){0, 0}), options);
    else
        leap(enemy, terrain, step[1], cell_feet(step->cell).x, options);
    /* A wide body overhangs the ledge before its middle gets to the last place on it. */
    enemy->steering.drop |= journey->at + 1 < journey->path.count;
}

bool navigate(World *world, Enemy *enemy, Vec feet, const SteerOptions *options, int *searched)
{
    const Params *params = &enemy->params;
    Journey *journey = &enemy->journey;
    if (params->body == BODY_FIXED)
        return false;
    if (params->body == BODY_GHOST) {
        steer_arrive(enemy, target_point(enemy, feet, (Vec){0, 0}), options);
        return true;
    }
    Traveller traveller = {params->width, params->height, options->speed, params->jump_height,
                           params->body == BODY_FLYER};
    journey->last_tick = world->time;
    bool aloft = !traveller.flies && (journey->leaping || !enemy->body.on_ground);
    if (aloft && journey->path.count)
        return true;
    Cell here, goal;
    if (!paths_locate(&world->terrain, &traveller, enemy->body.position, &here) ||
        !paths_locate(&world->terrain, &traveller, feet, &goal)) {
        journey->path.count = 0;
        journey->plan = 0;
        return false;
    }
    *searched += plan(world, journey, &traveller, here, goal);
    if (journey->path.count && !aloft)
        follow(enemy, &world->terrain, feet, options);
    return journey->path.count > 0;
}
