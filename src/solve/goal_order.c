#include "solve/goal_order.h"

/* The exit is goal 0. No leg leaves it, so in the table of lengths its row serves for the start. */
enum { EXIT = 0, START = 0, IMPROVING_PASSES = 4 };

typedef struct {
    const Goal *goals;
    int count;
    const Length *lengths;
    int *stops; /* START, the other goals, and EXIT at `count` */
} Order;

static size_t leg_index(int count, int from, int to)
{
    return (size_t)from * (size_t)count + (size_t)to;
}

static int leg(const Order *order, int from, int to)
{
    return order->lengths[leg_index(order->count, from, to)];
}

void goal_order_measure(Length *lengths, const GoalList *goals, int to, const World *world,
                        SignalSet shut, Routes *routes)
{
    Distances distances = routes_to(routes, goal_destination(&goals->items[to], world, shut));
    for (int from = 0; from < goals->count; from++) {
        Cell cell = from == START ? cell_of_feet(world->player.body.position)
                                  : goal_cell(&goals->items[from], world);
        lengths[leg_index(goals->count, from, to)] =
            (Length)distance_near(distances, cell, FLIGHT_JUMP);
    }
}

/* A goal's lateness grows along the way from the start to the exit, and stays the same down a side
 * passage. */
static int lateness(const Order *order, int goal)
{
    return leg(order, START, goal) - leg(order, goal, EXIT);
}

static bool is_earlier(const Order *order, int a, int b)
{
    int turns = order->goals[a].turn - order->goals[b].turn;
    return turns ? turns < 0 : lateness(order, a) < lateness(order, b);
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
            (best < 0 || is_earlier(order, order->stops[i], order->stops[best])))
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
    return leg(order, before, goal) + leg(order, goal, after) - leg(order, before, after);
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
            if (passed->turn != goal->turn ||
                (step < 0 ? passed->opens & goal->needs : passed->needs & goal->opens))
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

void goal_order(const Length *lengths, GoalList *goals)
{
    Order order = {goals->items, goals->count, lengths,
                   memory_zeroed((size_t)goals->count + 1, sizeof(int))};
    for (int i = 1; i < order.count; i++) /* one that no route leads to must not hold up the rest */
        goals->items[i].turn += leg(&order, START, i) == LENGTH_NONE;
    arrange(&order);
    GoalList ordered = {0};
    for (int i = 0; i < order.count; i++) {
        LIST_PUSH(ordered, order.goals[order.stops[i + 1]]);
        LIST_LAST(ordered).leg = leg(&order, order.stops[i], order.stops[i + 1]);
    }
    free(order.stops);
    free(goals->items);
    *goals = ordered;
}
