/* Walks at random, and starts again whenever the walk runs into itself or makes a poor route. */
#include "heist/layout.h"

#include "base/memory.h"

/* The number of halls in each part. With none between the locks, both are on the vault. */
typedef struct {
    int in, key, between, second_key, out;
} Shape;

static const struct Grade {
    Shape shapes[4];
    int least_repeats, most_repeats; /* crossings of halls that the player has been in before */
    int most_flights;                /* of stairs, on which nothing happens */
} GRADES[HEIST_GRADES] = {
    {{{1, 2, 0, 0, 1}, {2, 1, 0, 0, 1}, {1, 1, 0, 0, 2}, {1, 2, 0, 0, 1}}, 1, 2, 6},
    {{{2, 2, 0, 0, 2}, {1, 3, 0, 0, 2}, {3, 2, 0, 0, 1}, {2, 3, 0, 0, 1}}, 1, 3, 7},
    {{{3, 3, 0, 0, 2}, {2, 4, 0, 0, 2}, {2, 2, 0, 2, 2}, {1, 2, 2, 1, 2}}, 2, 3, 9},
    {{{3, 4, 0, 0, 3}, {3, 2, 0, 3, 2}, {2, 2, 2, 2, 2}, {1, 3, 2, 2, 2}}, 2, 4, 11},
    {{{3, 4, 0, 2, 3}, {2, 3, 2, 2, 3}, {2, 2, 2, 4, 2}, {3, 2, 3, 2, 2}}, 3, 4, 13},
};

static const Cell STEPS[] = {
    [WAY_LEFT] = {-1, 0}, [WAY_RIGHT] = {1, 0}, [WAY_UP] = {0, -1}, [WAY_DOWN] = {0, 1}};

/* The lengths of routes. */
enum { STAIRS = 1, HALL = 16, NO_ROUTE = 10000 };
enum { TRIES_PER_BRANCH = 20, MOST_HALLS_BACK_TO_A_LOCK = 2 };

const char *layout_signal(AimSet aim)
{
    return aim == AIM_SET(AIM_KEY)          ? "key"
           : aim == AIM_SET(AIM_SECOND_KEY) ? "second_key"
                                            : SIGNAL_TAKEN;
}

static Cell step(Cell at, Way way)
{
    return (Cell){at.column + STEPS[way].column, at.row + STEPS[way].row};
}

static bool is_inside(Cell at)
{
    return at.column >= 0 && at.column < LAYOUT_SPAN && at.row >= 0 && at.row < LAYOUT_FLOORS;
}

const Landing *layout_landing(const Layout *layout, Cell at)
{
    static const Landing OUTSIDE = {0};
    return is_inside(at) ? &layout->landings[at.row][at.column] : &OUTSIDE;
}

static Landing *landing(Layout *layout, Cell at)
{
    return &layout->landings[at.row][at.column];
}

const Hall *layout_hall(const Layout *layout, Cell at, Way way)
{
    Cell next = step(at, way);
    for (const Hall *hall = layout->halls; hall < layout->halls + layout->hall_count; hall++)
        if ((cell_equal(hall->from, at) && cell_equal(hall->to, next)) ||
            (cell_equal(hall->to, at) && cell_equal(hall->from, next)))
            return hall;
    return NULL;
}

static bool has_stairs(const Layout *layout, Cell at, Way way)
{
    return way >= WAY_UP &&
           layout_landing(layout, way == WAY_UP ? step(at, way) : at)->has_stairs_down;
}

int layout_branches(const Layout *layout, Cell at)
{
    int count = 0;
    for (Way way = WAY_LEFT; way <= WAY_DOWN; way++)
        count += has_stairs(layout, at, way) || layout_hall(layout, at, way);
    return count;
}

static void add_stairs(Layout *layout, Cell at, Way way)
{
    landing(layout, way == WAY_UP ? step(at, way) : at)->has_stairs_down = true;
}

static Way either_way(Way first, Random *random)
{
    return (Way)random_between(random, first, first + 1);
}

static bool is_free(const Layout *layout, Cell at)
{
    return is_inside(at) && !layout_landing(layout, at)->is_used;
}

static bool can_rejoin(const Layout *layout, Cell at)
{
    const Landing *known = layout_landing(layout, at);
    return known->is_used && !known->is_cut_off;
}

/* Builds stairs or a hall, and goes along it. */
static void go(Layout *layout, Cell *at, Way way, Aim aim)
{
    Cell next = step(*at, way);
    if (is_free(layout, next))
        *landing(layout, next) = (Landing){.is_used = true, .is_cut_off = aim == AIM_EXIT};
    if (way >= WAY_UP)
        add_stairs(layout, *at, way);
    else
        layout->halls[layout->hall_count++] = (Hall){*at, next};
    layout->crossings += way < WAY_UP;
    layout->flights += way >= WAY_UP;
    landing(layout, *at)->ways[aim] = way;
    *at = next;
}

/* Adds so many halls, with stairs before some. Only the last may end where others do. */
static bool walk(Layout *layout, Cell *at, int halls, Aim aim, Random *random)
{
    for (int left = halls; left > 0; left--) {
        Way climb = either_way(WAY_UP, random);
        Way way = either_way(WAY_LEFT, random);
        bool must_climb = layout_hall(layout, *at, WAY_LEFT) && layout_hall(layout, *at, WAY_RIGHT);
        if ((!random_between(random, 0, 2) || must_climb) && is_free(layout, step(*at, climb)))
            go(layout, at, climb, aim);
        if (layout_hall(layout, *at, way) || !is_inside(step(*at, way)))
            way = way == WAY_LEFT ? WAY_RIGHT : WAY_LEFT;
        Cell next = step(*at, way);
        bool rejoins = left == 1 && aim != AIM_PRIZE && can_rejoin(layout, next);
        if (layout_hall(layout, *at, way) || !(rejoins || is_free(layout, next)))
            return false;
        go(layout, at, way, aim);
    }
    return true;
}

/* Joins the end of a branch to the rest if it can, and says whether it is joined. */
static bool rejoin(Layout *layout, Cell at, Random *random)
{
    Way way = either_way(WAY_UP, random);
    if (layout_branches(layout, at) == 1 && can_rejoin(layout, step(at, way)))
        add_stairs(layout, at, way);
    return layout_branches(layout, at) > 1;
}

typedef struct {
    int from[LAYOUT_FLOORS][LAYOUT_SPAN];
} Lengths;

/* Of the route that starts that way. No route leads through the vault. */
static int length_by(const Layout *layout, const Lengths *lengths, Cell at, Way way)
{
    const Hall *hall = layout_hall(layout, at, way);
    Cell next = step(at, way);
    if (hall ? hall->holds == AIM_SET(AIM_PRIZE) : !has_stairs(layout, at, way))
        return NO_ROUTE;
    return lengths->from[next.row][next.column] + (hall ? HALL : STAIRS);
}

static Way best_way(const Layout *layout, const Lengths *lengths, Cell at)
{
    Way best = WAY_LEFT;
    for (Way way = WAY_RIGHT; way <= WAY_DOWN; way++)
        if (length_by(layout, lengths, at, way) < length_by(layout, lengths, at, best))
            best = way;
    return best;
}

/* Says whether either end of a hall or of stairs has a shorter route by the other. */
static bool shorten(Lengths *lengths, Cell a, Cell b, int length)
{
    int *one = &lengths->from[a.row][a.column], *other = &lengths->from[b.row][b.column];
    if (abs(*one - *other) <= length)
        return false;
    *(*one > *other ? one : other) = int_min(*one, *other) + length;
    return true;
}

static Lengths lengths_to(const Layout *layout, Cell goal)
{
    Lengths lengths;
    for (int i = 0; i < LAYOUT_FLOORS * LAYOUT_SPAN; i++)
        lengths.from[i / LAYOUT_SPAN][i % LAYOUT_SPAN] = NO_ROUTE;
    lengths.from[goal.row][goal.column] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (const Hall *hall = layout->halls; hall < layout->halls + layout->hall_count; hall++)
            if (hall->holds != AIM_SET(AIM_PRIZE))
                changed |= shorten(&lengths, hall->from, hall->to, HALL);
        for (Cell at = {0, 0}; at.row < LAYOUT_FLOORS; at.row++)
            for (at.column = 0; at.column < LAYOUT_SPAN; at.column++)
                if (layout->landings[at.row][at.column].has_stairs_down)
                    changed |= shorten(&lengths, at, step(at, WAY_DOWN), STAIRS);
    }
    return lengths;
}

/* Takes the shortest route through what has been built, and gives the number of halls on it. */
static int retrace(Layout *layout, Cell at, Cell goal, Aim aim)
{
    Lengths lengths = lengths_to(layout, goal);
    int halls = 0;
    while (!cell_equal(at, goal)) {
        Way way = landing(layout, at)->ways[aim] = best_way(layout, &lengths, at);
        const Hall *hall = layout_hall(layout, at, way);
        if (hall)
            layout->halls[hall - layout->halls].recrossed |= AIM_SET(aim);
        halls += hall != NULL;
        layout->flights += !hall;
        at = step(at, way);
    }
    layout->crossings += halls;
    return halls;
}

/* A branch that comes back has a gate at its end, which its own key opens. Only a short one may be
 * a dead end. */
static bool add_key(Layout *layout, Cell lock, int halls, Aim key, Random *random)
{
    Cell at = lock;
    if (!walk(layout, &at, halls, key, random))
        return false;
    Hall *last = &layout->halls[layout->hall_count - 1];
    last->holds = AIM_SET(key);
    if (rejoin(layout, at, random))
        last->back_locks = AIM_SET(key);
    else if (halls > 1)
        return false;
    return retrace(layout, at, lock, AIM_PRIZE) <= MOST_HALLS_BACK_TO_A_LOCK;
}

/* The exit is the way in, or else up or down some stairs of its own. */
static bool add_way_out(Layout *layout, Cell at, int halls, Aim aim, Random *random)
{
    if (!walk(layout, &at, halls, aim, random) || !rejoin(layout, at, random))
        return false;
    layout->halls[layout->hall_count - 1].back_locks = AIM_SET(AIM_PRIZE);
    Cell near = layout->halls[random_between(random, 0, layout->hall_count - halls - 1)].from;
    Way way = either_way(WAY_UP, random);
    layout->exit = near;
    if (!cell_equal(near, layout->start)) {
        if (!is_free(layout, step(near, way)))
            return false;
        go(layout, &layout->exit, way, aim);
    }
    return retrace(layout, at, layout->exit, aim) > 0;
}

typedef bool Branch(Layout *layout, Cell from, int halls, Aim aim, Random *random);

static bool try_to(Branch *add, Layout *layout, Cell from, int halls, Aim aim, Random *random)
{
    for (int i = 0; i < TRIES_PER_BRANCH; i++) {
        Layout trial = *layout;
        if (add(&trial, from, halls, aim, random)) {
            *layout = trial;
            return true;
        }
    }
    return false;
}

/* The lock is straight ahead of whoever comes to it. `halls` has the length of each key's branch,
 * or 0. */
static bool add_lock(Layout *layout, Cell *at, const int halls[AIM_PRIZE], Random *random)
{
    Cell lock = *at;
    Way way = layout_hall(layout, lock, WAY_LEFT) ? WAY_RIGHT : WAY_LEFT;
    if (!is_free(layout, step(lock, way)))
        return false;
    int index = layout->hall_count;
    go(layout, at, way, AIM_PRIZE);
    landing(layout, *at)->is_cut_off = true;
    for (Aim key = AIM_KEY; key < AIM_PRIZE; key++) {
        if (halls[key] && !try_to(add_key, layout, lock, halls[key], key, random))
            return false;
        layout->halls[index].locks |= halls[key] ? AIM_SET(key) : 0;
    }
    /* The locked hall was built before the branches, but is crossed after them. */
    Hall locked = layout->halls[index];
    for (; index < layout->hall_count - 1; index++)
        layout->halls[index] = layout->halls[index + 1];
    layout->halls[index] = locked;
    return true;
}

static bool add_locks(Layout *layout, Cell *at, const Shape *shape, Random *random)
{
    if (!shape->between)
        return add_lock(layout, at, (int[]){shape->key, shape->second_key}, random);
    if (!add_lock(layout, at, (int[]){shape->key, 0}, random))
        return false;
    landing(layout, *at)->is_cut_off = false;
    return walk(layout, at, shape->between - 1, AIM_PRIZE, random) &&
           add_lock(layout, at, (int[]){0, shape->second_key}, random);
}

static bool try_shape(Layout *layout, const Shape *shape, Random *random)
{
    int column = random_between(random, 0, 2) ? 0 : LAYOUT_SPAN - 1;
    Cell at = {column, (int)random_between(random, 0, LAYOUT_FLOORS - 1)};
    *layout = (Layout){.start = at};
    landing(layout, at)->is_used = true;
    if (!walk(layout, &at, shape->in, AIM_PRIZE, random) || !add_locks(layout, &at, shape, random))
        return false;
    Hall *vault = &layout->halls[layout->hall_count - 1];
    vault->holds = vault->back_locks = AIM_SET(AIM_PRIZE);
    return try_to(add_way_out, layout, at, shape->out, AIM_EXIT, random);
}

Layout layout_plan(int grade, Random *random)
{
    const struct Grade *wanted = &GRADES[grade - 1];
    for (Layout layout;;) {
        const Shape *shape =
            &wanted->shapes[random_between(random, 0, COUNT_OF(wanted->shapes) - 1)];
        if (!try_shape(&layout, shape, random))
            continue;
        int repeats = layout.crossings - layout.hall_count;
        if (repeats >= wanted->least_repeats && repeats <= wanted->most_repeats &&
            layout.flights <= wanted->most_flights)
            return layout;
    }
}
