#include "solve/tour.h"

/* The exit is goal 0. No leg leaves it, so in the table of lengths its row serves for the start. */
enum { EXIT = 0, START = 0, IMPROVING_PASSES = 4 };

typedef struct {
    const Goal *goals;
    int count;
    Length *lengths;
    int *stops; /* START, the other goals, and EXIT at `count` */
} Tour;

static Length *leg(const Tour *tour, int from, int to)
{
    return &tour->lengths[(size_t)from * (size_t)tour->count + (size_t)to];
}

static Cell cell_of_stop(const Tour *tour, const World *world, int stop)
{
    return stop == START ? cell_of_feet(world->player.body.position)
                         : goal_cell(&tour->goals[stop], world);
}

static void measure(Tour *tour, const World *world, SignalSet shut, Routes *routes, Budget *budget)
{
    for (int to = 0; to < tour->count && budget_lasts(budget); to++) {
        Way way = routes_to(routes, goal_destination(&tour->goals[to], world, shut));
        for (int from = 0; from < tour->count; from++)
            *leg(tour, from, to) =
                (Length)way_near(way, cell_of_stop(tour, world, from), FLIGHT_JUMP);
    }
}

/* Grows along the way from the start to the exit, and stays the same down a side passage. */
static int lateness(const Tour *tour, int goal)
{
    return *leg(tour, START, goal) - *leg(tour, goal, EXIT);
}

/* The position, from `first` on, of the earliest goal that waits for no other from there on. */
static int next_stop(const Tour *tour, int first)
{
    SignalSet shut = 0;
    for (int i = first; i < tour->count; i++)
        shut |= tour->goals[tour->stops[i]].opens;
    int best = -1;
    for (int i = first; i < tour->count; i++)
        if (!(tour->goals[tour->stops[i]].needs & shut) &&
            (best < 0 || lateness(tour, tour->stops[i]) < lateness(tour, tour->stops[best])))
            best = i;
    return best < 0 ? first : best;
}

static void move_stop(Tour *tour, int from, int to)
{
    int goal = tour->stops[from], step = sign_of(to - from);
    for (int i = from; i != to; i += step)
        tour->stops[i] = tour->stops[i + step];
    tour->stops[to] = goal;
}

static int detour(const Tour *tour, int before, int goal, int after)
{
    return *leg(tour, before, goal) + *leg(tour, goal, after) - *leg(tour, before, after);
}

/* Moves a stop to where it is the least out of the way, without passing one that it is tied to. */
static void relocate(Tour *tour, int position)
{
    const int *stops = tour->stops;
    const Goal *goal = &tour->goals[stops[position]];
    int best = position;
    int least = detour(tour, stops[position - 1], stops[position], stops[position + 1]);
    for (int step = -1; step <= 1; step += 2) {
        for (int i = position + step; i > 0 && i < tour->count; i += step) {
            const Goal *passed = &tour->goals[stops[i]];
            if (step < 0 ? passed->opens & goal->needs : passed->needs & goal->opens)
                break;
            int before = step < 0 ? i - 1 : i;
            int length = detour(tour, stops[before], stops[position], stops[before + 1]);
            best = length < least ? i : best;
            least = int_min(length, least);
        }
    }
    move_stop(tour, position, best);
}

static void arrange(Tour *tour)
{
    for (int i = 1; i < tour->count; i++)
        tour->stops[i] = i;
    for (int i = 1; i < tour->count; i++)
        move_stop(tour, next_stop(tour, i), i);
    for (int pass = 0; pass < IMPROVING_PASSES; pass++)
        for (int i = 1; i < tour->count; i++)
            relocate(tour, i);
}

static int *apply(const Tour *tour, GoalList *goals)
{
    int *legs = memory_zeroed((size_t)tour->count, sizeof *legs);
    GoalList ordered = {0};
    for (int i = 0; i < tour->count; i++) {
        LIST_PUSH(ordered, tour->goals[tour->stops[i + 1]]);
        legs[i] = *leg(tour, tour->stops[i], tour->stops[i + 1]);
    }
    free(goals->items);
    *goals = ordered;
    return legs;
}

int *tour_order(GoalList *goals, const World *world, SignalSet shut, Routes *routes, Budget *budget)
{
    size_t count = (size_t)goals->count, bytes = count * count * sizeof(Length);
    if (!budget_take(budget, bytes))
        return NULL;
    Tour tour = {goals->items, goals->count, memory_zeroed(bytes, 1),
                 memory_zeroed(count + 1, sizeof(int))};
    int *legs = NULL;
    measure(&tour, world, shut, routes, budget);
    if (!budget->spent) {
        arrange(&tour);
        legs = apply(&tour, goals);
    }
    free(tour.stops);
    free(tour.lengths);
    budget_return(budget, bytes);
    return legs;
}
