#include "solve/plan.h"

#include "solve/goal_order.h"

#include <string.h>

/* Rewards, in cells. They outweigh being thrown off course, but not being trapped. */
#define GOAL_REWARD 150.0
#define WOUND_REWARD 100.0
#define THIEF_WOUND_REWARD 10.0 /* small, because a theft adds it to the cost */
#define BEATEN_REWARD 1000.0    /* large, because a worse enemy may come next */

enum { MOST_SETBACK = 40, MOST_BEATEN = 100 };

typedef enum { EXTRAS_IF_SCRIPTED, EXTRAS_ALWAYS, EXTRAS_NEVER } Extras;

/* Attempts take these in turn. */
static const struct Strategy {
    int detour;    /* how much longer a way may be, to do without a gate */
    bool doubts;   /* it adds the less likely keepers, and puts off goals that were stuck on */
    bool insists;  /* a thing is not done with just because it has changed its state */
    Extras extras; /* whether it goes for the switches that no gate seems to need */
} STRATEGIES[] = {
    {LENGTH_BOUNCE / 2, false, false, EXTRAS_IF_SCRIPTED},
    {0, true, false, EXTRAS_ALWAYS},
    {LENGTH_THIN_AIR - 1, true, true, EXTRAS_NEVER},
};

static const struct Strategy *strategy_of(const Plan *plan)
{
    return &STRATEGIES[plan->inputs->attempt % COUNT_OF(STRATEGIES)];
}

static const Chart *chart_of(const Plan *plan)
{
    return routes_chart(plan->inputs->routes);
}

static void add_goal(Plan *plan, Goal goal)
{
    if (strategy_of(plan)->doubts) /* a setback puts it behind even the doubtful goals of turn 1 */
        goal.turn += 2 * table_get(&plan->inputs->setbacks, goal_id(&goal));
    LIST_PUSH(plan->goals, goal);
}

static int best_rank(const World *world, const char *signal)
{
    int best = GOAL_NO_KEEPER;
    LIST_EACH (Enemy *const, enemy, world->enemies)
        best = int_min(best, goal_keeper_rank(world, *enemy, signal));
    return best;
}

static void add_keepers(Plan *plan, const World *world, int signal)
{
    const struct Strategy *strategy = strategy_of(plan);
    const char *name = chart_of(plan)->signals.items[signal];
    int best = best_rank(world, name);
    LIST_EACH (Enemy *const, enemy, world->enemies) {
        int rank = goal_keeper_rank(world, *enemy, name);
        bool is_switch = rank > 0 && (*enemy)->kind->is_thing && !strategy->insists;
        if (rank == best || (strategy->doubts && rank < GOAL_NO_KEEPER))
            add_goal(plan, (Goal){is_switch ? GOAL_SWITCH : GOAL_KEEPER, (*enemy)->id,
                                  .opens = (SignalSet)1 << signal, .turn = rank > best});
    }
}

static bool is_locked(const SolveOptions *options, const World *world, const char *signal)
{
    LIST_EACH (const char *const, name, options->kept_down)
        if (strcmp(*name, signal) == 0)
            return true;
    return best_rank(world, signal) == GOAL_NO_KEEPER;
}

Plan plan_open(const PlanInputs *inputs, const World *world)
{
    const Chart *chart = routes_chart(inputs->routes);
    Plan plan = {inputs, .shut = chart_shut_in(chart, world)};
    for (int signal = 0; signal < chart->signals.count; signal++)
        if (is_locked(inputs->options, world, chart->signals.items[signal]))
            plan.locked |= plan.shut & (SignalSet)1 << signal;
    LIST_PUSH(plan.goals, goal_exit(world->level));
    Extras extras = strategy_of(&plan)->extras;
    bool scripted = goal_is_scripted(world->level);
    bool has_extras = extras == EXTRAS_ALWAYS || (extras == EXTRAS_IF_SCRIPTED && scripted);
    LIST_EACH (Enemy *const, enemy, world->enemies)
        if (has_extras && goal_is_spare_switch(world, *enemy))
            add_goal(&plan, (Goal){GOAL_SWITCH, (*enemy)->id, .turn = !scripted});
    bool gems = inputs->options->gems || (has_extras && scripted);
    for (int i = 0; gems && i < world->level->gems.count; i++)
        add_goal(&plan, (Goal){.type = GOAL_GEM, .subject = i});
    return plan;
}

static int length_to(const Plan *plan, const World *world, const Goal *goal, SignalSet shut)
{
    Destination destination = goal_destination(goal, world, shut);
    return distance_from(routes_to(plan->inputs->routes, destination), &world->player);
}

/* Shuts the gates one by one, and keeps open those without which the way is too much longer. */
static SignalSet gates_before(const Plan *plan, const World *world, const Goal *goal)
{
    SignalSet shut = plan->locked | goal->opens;
    if (shut == plan->shut)
        return 0;
    int tolerable = length_to(plan, world, goal, shut) + strategy_of(plan)->detour;
    if (length_to(plan, world, goal, plan->shut) <= tolerable)
        return 0;
    for (int signal = 0; signal < CHART_MAX_SIGNALS; signal++) {
        SignalSet more = shut | (plan->shut & (SignalSet)1 << signal);
        if (more != shut && length_to(plan, world, goal, more) <= tolerable)
            shut = more;
    }
    return plan->shut & ~shut;
}

/* This adds goals, which are examined in their turn, because a keeper can be behind a gate too. */
static void examine_next(Plan *plan, const World *world)
{
    routes_begin_trial(plan->inputs->routes);
    SignalSet needs = gates_before(plan, world, &plan->goals.items[plan->examined]);
    if (!routes_end_trial(plan->inputs->routes))
        return;
    if (plan->goals.items[plan->examined].type == GOAL_EXIT)
        needs |= chart_of(plan)->goal & plan->shut;
    plan->goals.items[plan->examined++].needs = needs;
    for (int signal = 0; signal < CHART_MAX_SIGNALS; signal++)
        if ((needs & ~plan->needed) >> signal & 1)
            add_keepers(plan, world, signal);
    plan->needed |= needs;
}

static size_t bytes_of_lengths(const Plan *plan)
{
    return (size_t)plan->goals.count * (size_t)plan->goals.count * sizeof(Length);
}

static void free_lengths(Plan *plan)
{
    if (plan->lengths)
        budget_return(plan->inputs->budget, bytes_of_lengths(plan));
    free(plan->lengths);
    plan->lengths = NULL;
}

bool plan_work(Plan *plan, const World *world)
{
    if (plan->examined < plan->goals.count) {
        examine_next(plan, world);
        return true;
    }
    if (!plan->lengths) {
        if (!budget_take(plan->inputs->budget, bytes_of_lengths(plan)))
            return false;
        plan->lengths = memory_zeroed(bytes_of_lengths(plan), 1);
    }
    routes_begin_trial(plan->inputs->routes);
    goal_order_measure(plan->lengths, &plan->goals, plan->measured, world,
                       plan->shut & ~plan->needed, plan->inputs->routes);
    plan->measured += routes_end_trial(plan->inputs->routes);
    if (plan->measured < plan->goals.count)
        return true;
    goal_order(plan->lengths, &plan->goals);
    free_lengths(plan);
    return false;
}

void plan_close(Plan *plan)
{
    free_lengths(plan);
    LIST_FREE(plan->goals);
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
    int beaten = int_min(world->last_id - world->enemies.count - world->absent.count, MOST_BEATEN);
    return goal_is_scripted(world->level) ? WOUND_REWARD * wounds - BEATEN_REWARD * beaten : 0;
}

/* The length from the goal at `first` to the exit. It starts where that goal is now, so that
 * chasing a target along the way is progress. The legs of goals that were met out of turn are kept,
 * because they lead to the ones after. */
static double onward_from(const Plan *plan, const World *world, SignalSet wanted, int first)
{
    const Goal *goals = plan->goals.items;
    int next = first + 1, length = 0;
    const Enemy *target = goal_target(&goals[first], world);
    if (target && !goal_is_scripted(world->level)) {
        while (goal_is_met(&goals[next], world, wanted) ||
               goal_target(&goals[next], world) == target)
            length += goals[next++].leg;
        Distances distances =
            routes_to(plan->inputs->routes,
                      goal_destination(&goals[next], world, plan->shut & ~plan->needed));
        /* A target may be where the player could not start from: over a pit, or in rock. */
        length = int_min(distance_near(distances, goal_cell(&goals[first], world), FLIGHT_JUMP),
                         length + goals[next].leg + MOST_SETBACK);
        next++;
    }
    while (next < plan->goals.count - goal_is_scripted(world->level))
        length += goals[next++].leg;
    return length;
}

/* What a state has yet to do. */
typedef struct {
    int first;        /* the index of the next goal, or -1 */
    SignalSet shut;   /* the gates that routes have to go round */
    SignalSet wanted; /* the signals that are still worth raising */
    double price;
    uint64_t hash;
} Agenda;

static Agenda agenda_of(const Plan *plan, const World *world)
{
    SignalSet shut = chart_shut_in(chart_of(plan), world), kept = 0;
    Agenda agenda = {-1, .hash = hash_word(0, shut)};
    /* From the exit backwards, because a gate is wanted only for the sake of a goal behind it. */
    for (int i = plan->goals.count - 1; i >= 0; i--) {
        const Goal *goal = &plan->goals.items[i];
        if (goal_is_met(goal, world, agenda.wanted))
            continue;
        agenda.first = i;
        agenda.wanted |= goal->needs & shut;
        agenda.price += price(goal, world);
        agenda.hash = hash_number(hash_int(agenda.hash, i), agenda.price);
        kept |= goal->opens;
    }
    /* A gate whose keepers are all done with may be about to open, so the way leads through it. */
    agenda.shut = shut & (kept | ~agenda.wanted);
    return agenda;
}

uint64_t plan_stage(const Plan *plan, const World *world)
{
    return agenda_of(plan, world).hash;
}

Estimate plan_estimate(const Plan *plan, const World *world)
{
    Agenda agenda = agenda_of(plan, world);
    if (agenda.first < 0)
        return (Estimate){.stage = agenda.hash};
    const Goal *goal = &plan->goals.items[agenda.first];
    double length = goal_distance(goal, world, agenda.shut, plan->inputs->routes) +
                    onward_from(plan, world, agenda.wanted, agenda.first);
    return (Estimate){agenda.price + length, agenda.hash, goal_id(goal)};
}
