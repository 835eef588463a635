#include "sim/navigate.h"

#include "sim/links.h"
#include "sim/paths.h"

enum { LOOK_AHEAD_STEPS = 8 };

/* A cell whose links are not cached takes about this many times as long. */
enum { UNCACHED_EFFORT = 32 };

/* The searches of one tick look at about this many cells together. */
enum { CELLS_IN_A_TICK = 2048, RECENT_TICKS = 30 };

/* In ticks: a body that has not left its cell for this much longer than that takes is stuck. */
enum { STUCK_TICKS = 45 };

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

/* Those who have had a turn lately leave half of the ration to the others. */
static bool may_search(const World *world, const Journey *journey)
{
    bool recent = journey->plan && world->time - journey->planned_tick < RECENT_TICKS;
    return world->level->rules->paths_never_wait ||
           world->cells_searched < CELLS_IN_A_TICK / (recent ? 2 : 1);
}

/* Returns its effort. One that must wait for a later tick keeps to its old path while it can. */
static int plan(World *world, Journey *journey, const Traveller *traveller, Cell here, Cell goal)
{
    uint64_t key = paths_key(&world->terrain, traveller);
    journey->waiting = false;
    bool same_question = journey->plan == key && cell_equal(journey->goal, goal);
    if (same_question &&
        (journey->path.count ? catch_up(journey, here) : cell_equal(journey->from, here)))
        return 0;
    journey->waiting = !may_search(world, journey);
    if (journey->waiting) {
        if (!catch_up(journey, here))
            journey->path.count = 0;
        journey->from = (Cell){-1, -1};
        return 0;
    }
    Path path = paths_find(world->paths, &world->terrain, traveller, here, goal);
    /* The effort must not depend on the cache. But an enemy that keeps changing its body or the
     * tiles within one tick is surely missing it. */
    bool fickle = journey->plan != key && journey->planned_tick == world->time;
    world->cells_searched += path.searched;
    journey->planned_tick = world->time;
    journey->plan = key;
    journey->from = here;
    journey->goal = goal;
    journey->at = journey->path.count = 0;
    for (int i = 0; i < path.count; i++)
        ARENA_PUSH(world->arena, journey->path, path.steps[i]);
    return path.searched * (fickle ? UNCACHED_EFFORT : 1);
}

/* Whether the body gets across the gap within a tick. */
static bool within_a_tick(double gap, double velocity, const SteerOptions *options)
{
    return fabs(gap) <= greater(options->speed, fabs(velocity)) * TICK_SECONDS;
}

static void head_for(Enemy *enemy, Vec point, const SteerOptions *options)
{
    Vec offset = vec_sub(point, enemy->body.position);
    offset.y = enemy->params.body == BODY_FLYER ? offset.y : 0;
    steer_towards(enemy, vec_scale(vec_unit(offset), options->speed), options);
}

static void finish(Enemy *enemy, Vec feet, const SteerOptions *options)
{
    SteerOptions closely = *options;
    closely.slow_radius = 1;
    steer_arrive(enemy, target_point(enemy, feet, (Vec){0, 0}), &closely);
}

static void leap(Enemy *enemy, const Terrain *terrain, Step step, const SteerOptions *options)
{
    enemy->journey.leaping = true;
    enemy->journey.dropping = step.move == MOVE_DROP_THROUGH;
    enemy->journey.leap_speed = options->speed * step.quarters / 4;
    if (step.quarters)
        enemy->body.facing = sign_of(step.quarters);
    if (step.move == MOVE_JUMP)
        enemy_jump(enemy, terrain, enemy->params.jump_height);
}

static void follow_on_foot(Enemy *enemy, const Terrain *terrain, Vec feet,
                           const SteerOptions *options)
{
    const Journey *journey = &enemy->journey;
    const Step *here = &journey->path.items[journey->at], *last = &LIST_LAST(journey->path);
    const Step *end = here;
    while (end < last && end[1].move == MOVE_WALK && end - here < LOOK_AHEAD_STEPS)
        end++;
    Body *body = &enemy->body;
    double gap = enemy->steering.trodden = cell_feet(end->cell).x - body->position.x;
    if (here == last) {
        finish(enemy, feet, options);
    } else if (end > here || !within_a_tick(gap, body->velocity.x, options)) {
        head_for(enemy, cell_feet(end->cell), options);
    } else {
        /* A link was measured from the middle of its cell, so it is taken from exactly there. */
        body_move_x(body, terrain, gap);
        leap(enemy, terrain, here[1], options);
    }
}

/* A passage may be no wider than the body, which then enters it only from exactly in front. */
static void line_up(Enemy *enemy, const Terrain *terrain, Vec feet, const SteerOptions *options)
{
    Body *body = &enemy->body;
    Vec gap = vec_sub(feet, body->position);
    if (within_a_tick(gap.x, body->velocity.x, options)) {
        body_move_x(body, terrain, gap.x);
        body->velocity.x = 0;
    }
    if (within_a_tick(gap.y, body->velocity.y, options)) {
        body_move_y(body, terrain, gap.y, false);
        body->velocity.y = 0;
    }
    head_for(enemy, feet, options);
}

static bool open_air_to(const Body *body, const Terrain *terrain, Vec feet)
{
    Box between = box_union(body_box(body), body_box_at(body, feet));
    Terrain lasting = links_terrain(terrain);
    return !terrain_blocks(&lasting, between);
}

/* Cuts the corners of the path wherever there is room to. */
static void follow_in_flight(Enemy *enemy, const Terrain *terrain, Vec feet,
                             const SteerOptions *options)
{
    const Journey *journey = &enemy->journey;
    const Step *here = &journey->path.items[journey->at], *last = &LIST_LAST(journey->path);
    const Step *end = here;
    while (end < last && end - here < LOOK_AHEAD_STEPS &&
           open_air_to(&enemy->body, terrain, cell_feet(end[1].cell)))
        end++;
    if (end == last && open_air_to(&enemy->body, terrain, cell_feet(last->cell)))
        finish(enemy, feet, options);
    else if (end > here)
        head_for(enemy, cell_feet(end->cell), options);
    else
        line_up(enemy, terrain, cell_feet(here->cell), options);
}

/* A path knows nothing of platforms that move, nor of enemies that do. */
static bool is_stuck(const World *world, Journey *journey, Cell here, double speed)
{
    if (!cell_equal(here, journey->lingers_in) || journey->at >= journey->path.count - 1 ||
        journey->waiting) {
        journey->lingers_in = here;
        journey->lingering = 0;
    }
    journey->lingering++;
    return !world->level->rules->paths_never_give_up &&
           speed * (journey->lingering - STUCK_TICKS) * TICK_SECONDS > 2 * ROW_HEIGHT;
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
    if (journey->last_tick < world->time - 1)
        journey->lingering = 0;
    journey->last_tick = world->time;
    bool aloft = !traveller.flies && (journey->leaping || !enemy->body.on_ground);
    if (aloft && journey->path.count) {
        /* Thrown off its path, as by a spring, it must not just bounce on the spot. */
        if (!journey->leaping)
            finish(enemy, cell_feet(journey->path.items[journey->at].cell), options);
        return true;
    }
    Cell here, goal;
    if (!paths_locate(&world->terrain, &traveller, enemy->body.position, &here) ||
        !paths_locate_goal(world->paths, &world->terrain, &traveller, feet, &goal)) {
        journey->path.count = 0;
        journey->plan = 0;
        return false;
    }
    *searched += plan(world, journey, &traveller, here, goal);
    if (journey->path.count && !aloft)
        (traveller.flies ? follow_in_flight : follow_on_foot)(enemy, &world->terrain, feet,
                                                              options);
    bool stuck = is_stuck(world, journey, here, options->speed);
    return journey->waiting || (journey->path.count > 0 && !stuck);
}
