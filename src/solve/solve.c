/* A best-first search: take the most promising state, try each key in it, and keep what is new. */
#include "solve/solve.h"

#include "solve/frontier.h"
#include "solve/plan.h"

enum { LONGEST_WAIT_TICKS = 5 * TICKS_PER_SECOND, STEPS_PER_REPORT = 256 };

typedef struct {
    Budget budget;
    Plan plan;
    Tree tree;
    Frontier frontier;
    size_t table_bytes; /* charged for the frontier and the nodes */
    double first_cost, least_cost;
    Solution solution;
} Search;

typedef struct {
    Estimate estimate;
    Likeness likeness;
} Appraisal;

static Appraisal appraise(const Search *search)
{
    const Tree *tree = &search->tree;
    Estimate estimate = plan_estimate(&search->plan, tree->world);
    return (Appraisal){estimate, likeness_of(tree->world, &tree->latch, estimate.stage)};
}

static void note_progress(Search *search, double cost)
{
    const World *world = search->tree.world;
    SolveCounts *counts = &search->budget.counts;
    counts->states++;
    counts->gems = int_max(counts->gems, world->tally.gems);
    if (cost < search->least_cost) {
        search->least_cost = cost;
        search->solution.closest = cell_of_feet(world->player.body.position);
        counts->remaining = cost / search->first_cost;
    }
}

static void enqueue(Search *search, int node, const Appraisal *appraisal)
{
    frontier_push(&search->frontier, &search->tree, node, appraisal->estimate.cost,
                  appraisal->likeness);
    note_progress(search, appraisal->estimate.cost);
}

/* Plays until the next key may be pressed, or the run is over. Returns the ticks that took. */
static int play_beat(Search *search, Action key)
{
    const World *world = search->tree.world;
    int ticks = 0;
    while (ticks < search->budget.options->pace && world->status == STATUS_PLAYING) {
        tree_tick(&search->tree, ticks++ ? ACTION_NONE : key);
        Cell feet = cell_of_feet(world->player.body.position);
        if (terrain_contains(&world->terrain, feet))
            search->solution.reached[feet.row * world->level->columns + feet.column] = 1;
    }
    return ticks;
}

static bool has_won(const Search *search)
{
    const World *world = search->tree.world;
    bool won = world->status == STATUS_WON;
    for (int i = 0; won && search->budget.options->gems && i < world->level->gems.count; i++)
        won = world->gems.items[i].collected;
    return won;
}

/* Tries a key in the parent's state, and says whether that won. Waiting goes on until something
 * changes, or nobody could outwait a pause. */
static bool try_key(Search *search, int parent, uint64_t parent_twin, Action key)
{
    Tree *tree = &search->tree;
    Turn turn = {key, 0};
    Appraisal appraisal;
    do {
        turn.ticks += play_beat(search, key);
        if (tree->leap.was_blind)
            return false;
        if (has_won(search)) {
            tree_trace(tree, tree_add(tree, parent, turn), &search->solution);
            note_progress(search, 0);
            return true;
        }
        if (tree->world->status != STATUS_PLAYING)
            return false;
        appraisal = appraise(search);
    } while (key == ACTION_NONE && appraisal.likeness.twin == parent_twin &&
             turn.ticks < LONGEST_WAIT_TICKS);
    if (frontier_admits(&search->frontier, appraisal.likeness))
        enqueue(search, tree_add(tree, parent, turn), &appraisal);
    return false;
}

static bool expand(Search *search, int node)
{
    Tree *tree = &search->tree;
    tree_visit(tree, node);
    uint64_t twin = appraise(search).likeness.twin;
    Action keys[HANDS_MAX_KEYS];
    int count = hands_choices(tree->world, &tree->latch, keys);
    for (int i = 0; i < count; i++) {
        if (i)
            tree_visit(tree, node);
        if (try_key(search, node, twin, keys[i]))
            return true;
    }
    return false;
}

static void charge_for_tables(Search *search)
{
    size_t bytes =
        frontier_bytes(&search->frontier) + (size_t)search->tree.nodes.capacity * sizeof(Node);
    tree_make_room(&search->tree, bytes - search->table_bytes);
    budget_take(&search->budget, bytes - search->table_bytes);
    search->table_bytes = bytes;
}

static SolveOutcome run(Search *search)
{
    Budget *budget = &search->budget;
    Appraisal start = appraise(search);
    search->first_cost = search->least_cost = greater(start.estimate.cost, 1);
    frontier_admits(&search->frontier, start.likeness);
    enqueue(search, TREE_ROOT, &start);
    for (int64_t next_report = 0; search->frontier.open.count && !budget->spent;) {
        if (expand(search, frontier_pop(&search->frontier)))
            return SOLVE_WON;
        charge_for_tables(search);
        if (budget->counts.steps >= next_report && budget_lasts(budget))
            next_report = budget->counts.steps + STEPS_PER_REPORT;
    }
    return budget->spent ? budget->reason : SOLVE_OUT_OF_MOVES;
}

Solution solve(World *world, const SolveOptions *options)
{
    const Level *level = world->level;
    size_t cells = (size_t)level->columns * (size_t)level->rows;
    Search search = {
        .budget = {options, .counts.remaining = 1},
        .solution = {.reached = memory_zeroed(cells, 1),
                     .closest = cell_of_feet(world->player.body.position)},
    };
    budget_take(&search.budget, cells);
    tree_plant(&search.tree, world, &search.budget);
    bool planned = plan_make(&search.plan, world, &search.budget);
    search.solution.outcome = planned ? run(&search) : search.budget.reason;
    search.solution.counts = search.budget.counts;
    frontier_free(&search.frontier);
    plan_free(&search.plan);
    tree_free(&search.tree);
    return search.solution;
}
