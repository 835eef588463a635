#include "solve/plan.h"

#include "solve/goal_order.h"

/* Rewards, in cells. They outweigh being thrown off course, but not being trapped. */
#define GOAL_REWARD 150.0
#define WOUND_REWARD 100.0
#define THIEF_WOUND_REWARD 10.0 /* small, because a theft adds it to the cost */
#define BEATEN_REWARD 1000.0    /* large, because a worse enemy may come next */

enum { MOST_SETBACK = 40, MOST_BEATEN = 100 };

typedef struct {
    Plan *plan;
    const World *world;
    SignalSet shut;   /* at the start */
    SignalSet locked; /* of those, the ones that nobody seems to keep */
    SignalSet needed;
} Planner;

static SignalSet locked_gates(const World *world, const Chart *chart)
{
    SignalSet locked = 0;
    for (int signal = 0; signal < chart->signals.count; signal++) {
        GoalList keepers = {0};
        goal_add_keepers(&keepers, world, chart, signal);
        locked |= (SignalSet)!keepers.count << signal;
        LIST_FREE(keepers);
    }
    return locked;
}

static int length_to(const Planner *planner, const Goal *goal, SignalSet shut)
{
    Destination destination = goal_destination(goal, planner->world, shut);
    return distance_from(routes_to(planner->plan->routes, destination), &planner->world->player);
}

/* Shuts the gates one by one, and keeps open those without which the way is far longer. */
static SignalSet gates_before(const Planner *planner, const Goal *goal)
{
    SignalSet shut = planner->locked | goal->opens;
    if (shut == planner->shut)
        return 0;
    int tolerable = length_to(planner, goal, shut) + LENGTH_BOUNCE / 2;
    if (length_to(planner, goal, planner->shut) <= tolerable)
        return 0;
    for (int signal = 0; signal < CHART_MAX_SIGNALS; signal++) {
        SignalSet more = shut | (planner->shut & (SignalSet)1 << signal);
        if (more != shut && length_to(planner, goal, more) <= tolerable)
            shut = more;
    }
    return planner->shut & ~shut;
}

/* The list grows as it is read, because a keeper can be behind a gate too. */
static void add_keepers(Planner *planner)
{
    GoalList *goals = &planner->plan->goals;
    for (int i = 0; i < goals->count; i++) {
        SignalSet needs = goals->items[i].needs = gates_before(planner, &goals->items[i]);
        for (int signal = 0; signal < CHART_MAX_SIGNALS; signal++)
            if ((needs & ~planner->needed) >> signal & 1)
                goal_add_keepers(goals, planner->world, routes_chart(planner->plan->routes),
                                 signal);
        planner->needed |= needs;
    }
}

bool plan_make(Plan *plan, const World *world, Budget *budget)
{
    *plan = (Plan){.routes = routes_create(world, budget)};
    if (!plan->routes)
        return false;
    const Chart *chart = routes_chart(plan->routes);
    Planner planner = {plan, world, .shut = chart_shut_in(chart, world)};
    planner.locked = planner.shut & locked_gates(world, chart);
    LIST_PUSH(plan->goals, goal_exit(world->level));
    bool scripted = goal_is_scripted(world->level);
    if (scripted)
        goal_add_switches(&plan->goals, world, 0);
    for (int i = 0; (budget->options->gems || scripted) && i < world->level->gems.count; i++)
        LIST_PUSH(plan->goals, (Goal){.type = GOAL_GEM, .subject = i});
    add_keepers(&planner);
    plan->left_shut = planner.shut & ~planner.needed;
    plan->legs = goal_order(&plan->goals, world, plan->left_shut, plan->routes, budget);
    return plan->legs != NULL;
}

void plan_free(Plan *plan)
{
    routes_destroy(plan->routes);
    LIST_FREE(plan->goals);
    free(plan->legs);
}

/* The price of a goal that is not met, apart from the way there. */
static double price(const Goal *goal, const World *world)
{
    const Enemy *target = goal_target(goal, world);
    double wounds = target ? ceil(lesser(target->params.hp, 100)) : 0;
    if (goal->type == GOAL_GEM)
        return GOAL_REWARD + THIEF_WOUND_REWARD * wounds;
    if (goal->type != GOAL_EXIT)
        return GOAL_REWARD + WOUND_REWARD * wounds;
    int beaten = int_min(world->last_id - world->enemies.count, MOST_BEATEN);
    return goal_is_scripted(world->level) ? WOUND_REWARD * wounds - BEATEN_REWARD * beaten : 0;
}

uint64_t plan_stage(const Plan *plan, const World *world)
{
    SignalSet shut = chart_shut_in(routes_chart(plan->routes), world);
    uint64_t stage = hash_word(0, shut);
    for (int i = 0; i < plan->goals.count; i++) {
        const Goal *goal = &plan->goals.items[i];
        if (!goal_is_met(goal, world, shut))
            stage = hash_number(hash_int(stage, i), price(goal, world));
    }
    return stage;
}

/* The length from the goal at `first` to the exit. It starts where that goal is now, so that
 * chasing a target along the way is progress. The legs of goals that were met out of turn are kept,
 * because they lead to the ones after. */
static double onward_from(const Plan *plan, const World *world, SignalSet shut, int first)
{
    const Goal *goals = plan->goals.items;
    int next = first + 1, length = 0;
    const Enemy *target = goal_target(&goals[first], world);
    if (target && !goal_is_scripted(world->level)) {
        while (goal_is_met(&goals[next], world, shut) || goal_target(&goals[next], world) == target)
            length += plan->legs[next++];
        Distances distances =
            routes_to(plan->routes, goal_destination(&goals[next], world, plan->left_shut));
        /* A target may be where the player could not start from: over a pit, or in rock. */
        length = int_min(distance_near(distances, goal_cell(&goals[first], world), FLIGHT_JUMP),
                         length + plan->legs[next] + MOST_SETBACK);
        next++;
    }
    while (next < plan->goals.count - goal_is_scripted(world->level))
        length += plan->legs[next++];
    return length;
}

Estimate plan_estimate(const Plan *plan, const World *world)
{
    SignalSet shut = chart_shut_in(routes_chart(plan->routes), world);
    Estimate estimate = {.stage = plan_stage(plan, world)};
    bool under_way = false;
    for (int i = 0; i < plan->goals.count; i++) {
        const Goal *goal = &plan->goals.items[i];
        if (goal_is_met(goal, world, shut))
            continue;
        if (!under_way)
            estimate.cost =
                goal_distance(goal, world, shut, plan->routes) + onward_from(plan, world, shut, i);
        under_way = true;
        estimate.cost += price(goal, world);
    }
    return estimate;
}
