#include "solve/goal_order.h"

/* The exit is goal 0. No leg leaves it, so in the table of lengths its row serves for the start. */
enum { EXIT = 0, START = 0, IMPROVING_PASSES = 4 };

typedef struct {
    const Goal *goals;
    int count;
    Length *lengths;
    int *stops; /* START, the other goals, and EXIT at `count` */
} Order;

static Length *leg(const Order *order, int from, int to)
{
    return &order->lengths[(size_t)from * (size_t)order->count + (size_t)to];
}

static Cell cell_of_stop(const Order *order, const World *world, int stop)
{
    return stop == START ? cell_of_feet(world->player.body.position)
                         : goal_cell(&order->goals[stop], world);
}

static void measure(Order *order, const World *world, SignalSet shut, Routes *routes,
                    Budget *budget)
{
    for (int to = 0; to < order->count && budget_lasts(budget); to++) {
        Distances distances = routes_to(routes, goal_destination(&order->goals[to], world, shut));
        for (int from = 0; from < order->count; from++)
            *leg(order, from, to) =
                (Length)distance_near(distances, cell_of_stop(order, world, from), FLIGHT_JUMP);
    }
}

/* A goal's lateness grows along the way from the start to the exit, and stays the same down a side
 * passage. */
static int lateness(const Order *order, int goal)
{
    return *leg(order, START, goal) - *leg(order, goal, EXIT);
}

/* The position, from `first` on, of the earliest goal that waits for no other from there on. */
static int next_stop(const Order *order, int first)
{
    SignalSet shut = 0;
    for (int i = first; i < order->count; i++)
        shut |= order->goals[order->stops[i]].opens;
    int best = -1;
    for (int i = first; i < order->count; i++)
        if (!(order->goals[order->stops[i]].needs & shut) &&
            (best < 0 || lateness(order, order->stops[i]) < lateness(order, order->stops[best])))
            best = i;
    return best < 0 ? first : best;
}

static void move_stop(Order *order, int from, int to)
{
    int goal = order->stops[from], step = sign_of(to - from);
    for (int i = from; i != to; i += step)
        order->stops[i] = order->stops[i + step];
    order->stops[to] = goal;
}

static int detour(const Order *order, int before, int goal, int after)
{
    return *leg(order, before, goal) + *leg(order, goal, after) - *leg(order, before, after);
}

/* Moves a stop to where it is the least out of the way, without passing one that it is tied to. */
static void relocate(Order *order, int position)
{
    const int *stops = order->stops;
    const Goal *goal = &order->goals[stops[position]];
    int best = position;
    int least = detour(order, stops[position - 1], stops[position], stops[position + 1]);
    for (int step = -1; step <= 1; step += 2) {
        for (int i = position + step; i > 0 && i < order->count; i += step) {
            const Goal *passed = &order->goals[stops[i]];
            if (step < 0 ? passed->opens & goal->needs : passed->needs & goal->opens)
                break;
            int before = step < 0 ? i - 1 : i;
            int length = detour(order, stops[before], stops[position], stops[before + 1]);
            best = length < least ? i : best;
            least = int_min(length, least);
        }
    }
    move_stop(order, position, best);
}

static void arrange(Order *order)
{
    for (int i = 1; i < order->count; i++)
        order->stops[i] = i;
    for (int i = 1; i < order->count; i++)
        move_stop(order, next_stop(order, i), i);
    for (int pass = 0; pass < IMPROVING_PASSES; pass++)
        for (int i = 1; i < order->count; i++)
            relocate(order, i);
}

static int *apply(const Order *order, GoalList *goals)
{
    int *legs = memory_zeroed((size_t)order->count, sizeof *legs);
    GoalList ordered = {0};
    for (int i = 0; i < order->count; i++) {
        LIST_PUSH(ordered, order->goals[order->stops[i + 1]]);
        legs[i] = *leg(order, order->stops[i], order->stops[i + 1]);
    }
    free(goals->items);
    *goals = ordered;
    return legs;
}

int *goal_order(GoalList *goals, const World *world, SignalSet shut, Routes *routes, Budget *budget)
{
    size_t count = (size_t)goals->count, bytes = count * count * sizeof(Length);
    if (!budget_take(budget, bytes))
        return NULL;
    Order order = {goals->items, goals->count, memory_zeroed(bytes, 1),
                   memory_zeroed(count + 1, sizeof(int))};
    int *legs = NULL;
    measure(&order, world, shut, routes, budget);
    if (!budget->spent) {
        arrange(&order);
        legs = apply(&order, goals);
    }
    free(order.stops);
    free(order.lengths);
    budget_return(budget, bytes);
    return legs;
}
