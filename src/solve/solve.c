/* A best-first search: make the most promising move, and offer those that follow if it is new.
 *
 * An attempt that gets no nearer for long is given up for another, with a new plan, an empty
 * frontier and more patience. */
#include "solve/solve.h"

#include "sim/signals.h"
#include "solve/frontier.h"
#include "solve/plan.h"

enum { LONGEST_WAIT_TICKS = 5 * TICKS_PER_SECOND };

/* An attempt is stuck once it has gone so many ticks without getting so many cells nearer. Each
 * has more patience than the last, so that in the end one tries every move. */
enum { FIRST_PATIENCE = 12000 };
#define LEAST_GAIN 4.0

/* A leg has less patience, and each try at it is so much slower than the last, round and round. */
enum { LEG_PATIENCE = 2500, LEG_PACE_STEP = 3, LEG_PACES = 3 };

/* All that starts afresh with each attempt. */
typedef struct {
    Plan plan;
    bool planned;
    Frontier frontier;
    IndexList unexpanded; /* nodes whose moves have yet to be offered, the deepest first */
    double first_cost;
    Estimate best;
    int64_t deadline; /* for getting nearer than the best, in SolveCounts.ticks */
} Attempt;

struct Search {
    SolveOptions options;
    Budget budget;
    PlanInputs inputs;
    Tree tree;
    Preview preview;
    Attempt attempt;
    int64_t patience;
    int pace;
    Vec checkpoint;  /* at which the leg began, whose first node is the tree's anchor */
    double leg_cost; /* of that node */
    int leg_tries;
    int closest_node;  /* of all attempts */
    size_t list_bytes; /* charged for the frontier and the tree */
    Solution solution;
};

static void note_progress(Search *search, int node, Estimate estimate)
{
    Attempt *attempt = &search->attempt;
    Solution *solution = &search->solution;
    const World *world = search->tree.world;
    solution->counts.states++;
    if (node == TREE_ROOT) {
        attempt->first_cost = greater(estimate.cost, 1);
        solution->blocked = estimate.cost >= (double)LENGTH_NONE;
    }
    if (node == TREE_ROOT || estimate.cost <= attempt->best.cost - LEAST_GAIN) {
        attempt->best = estimate;
        attempt->deadline = solution->counts.ticks + search->patience;
    }
    double remaining = greater(estimate.cost, 0) / attempt->first_cost;
    if (remaining < solution->counts.remaining) {
        solution->counts.remaining = remaining;
        search->closest_node = node;
        solution->closest = cell_of_feet(world->player.body.position);
    }
}

static bool is_forbidden(const SolveOptions *options, Action key)
{
    if (key == ACTION_SNEAK)
        return options->no_sneak;
    return options->no_throw && (key == ACTION_THROW || key == ACTION_AIM);
}

/* The world is in the node's state. */
static void offer_moves(Search *search, int node)
{
    Tree *tree = &search->tree;
    Preview *preview = &search->preview;
    Action keys[KEY_CHOICES_MAX];
    int count = key_choices(tree->world, &tree->latch, keys);
    for (int i = 0; i < count; i++) {
        if (is_forbidden(&search->options, keys[i]))
            continue;
        preview_play(preview, tree->world, &tree->latch, keys[i], search->pace);
        frontier_push(&search->attempt.frontier, tree, (Choice){node, keys[i]}, preview,
                      plan_estimate(&search->attempt.plan, &preview->world));
    }
}

static uint64_t exact_hash_now(const Search *search)
{
    const Tree *tree = &search->tree;
    uint64_t stage = plan_stage(&search->attempt.plan, tree->world);
    /* A fall that will land blind must not stand in for one that began lower down. */
    if (search->options.sighted)
        stage = hash_int(stage, cell_of_feet(tree->jump.from).row);
    return state_exact_hash(tree->world, &tree->latch, stage);
}

static bool breaks_a_rule(const Search *search)
{
    const SolveOptions *options = &search->options;
    const World *world = search->tree.world;
    bool breaks = (options->sighted && search->tree.jump.was_blind) ||
                  (options->unseen && world->tally.spotted) ||
                  (options->no_takedown && world->tally.takedowns);
    LIST_EACH (const char *const, signal, options->kept_down)
        breaks |= signal_is_raised(world, *signal);
    return breaks;
}

static bool goes_on(const Search *search)
{
    return search->tree.world->status == STATUS_PLAYING && !breaks_a_rule(search);
}

bool solve_has_every_gem(const World *world)
{
    for (int i = 0; i < world->level->gems.count; i++)
        if (!world->gems.items[i].collected)
            return false;
    return true;
}

static bool has_won(const Search *search)
{
    const World *world = search->tree.world;
    return world->status == STATUS_WON && !breaks_a_rule(search) &&
           (!search->options.gems || solve_has_every_gem(world));
}

/* Plays until the next key may be pressed, or the run is over. */
static void play_interval(Search *search, Action key)
{
    const World *world = search->tree.world;
    for (int tick = 0; tick < search->pace && goes_on(search); tick++) {
        tree_tick(&search->tree, tick ? ACTION_NONE : key);
        search->solution.counts.ticks++;
        Cell feet = cell_of_feet(world->player.body.position);
        if (terrain_contains(&world->terrain, feet))
            search->solution.reached[feet.row * world->level->columns + feet.column] = 1;
    }
}

/* Waiting goes on until something changes, or nobody could outwait a pause. */
static void play_move(Search *search, Action key)
{
    uint64_t before = key == ACTION_NONE ? exact_hash_now(search) : 0;
    play_interval(search, key);
    while (key == ACTION_NONE && goes_on(search) && search->tree.played < LONGEST_WAIT_TICKS &&
           exact_hash_now(search) == before)
        play_interval(search, key);
}

static void try_move(Search *search, Choice choice)
{
    Tree *tree = &search->tree;
    tree_visit(tree, choice.from);
    play_move(search, choice.key);
    for (int i = 0; i < tree->world->level->gems.count; i++)
        search->solution.gems_reached[i] |= tree->world->gems.items[i].collected > 0;
    if (has_won(search)) {
        tree_trace(tree, tree_add(tree, choice), &search->solution.buttons);
        search->solution.counts.remaining = 0;
        search->solution.outcome = SOLVE_WON;
    } else if (goes_on(search) &&
               frontier_admits(&search->attempt.frontier, exact_hash_now(search))) {
        int node = tree_add(tree, choice);
        LIST_PUSH(search->attempt.unexpanded, node);
    }
}

/* The plan stays, and the frontier starts afresh from the tree's anchor. */
static void try_leg(Search *search, int tries)
{
    Attempt *attempt = &search->attempt;
    search->leg_tries = tries;
    search->pace = search->options.pace + LEG_PACE_STEP * (tries % LEG_PACES);
    search->patience = LEG_PATIENCE + LEG_PATIENCE * (int64_t)tries / 2;
    frontier_free(&attempt->frontier);
    attempt->frontier = frontier_create(search->pace, tries);
    attempt->best.cost = INFINITY;
    attempt->unexpanded.count = 0;
    LIST_PUSH(attempt->unexpanded, search->tree.anchor);
}

static bool ends_a_leg(const Search *search, Estimate estimate)
{
    const World *world = search->tree.world;
    return search->options.in_legs && estimate.cost < search->leg_cost &&
           vec_distance(world->tally.checkpoint, search->checkpoint) > 0 &&
           world->player.body.on_ground && player_hidden(&world->player, &world->terrain) &&
           world->pebbles >= world->level->pebbles;
}

static void expand(Search *search, int node)
{
    Attempt *attempt = &search->attempt;
    tree_visit(&search->tree, node);
    routes_begin_trial(search->inputs.routes);
    Estimate estimate = plan_estimate(&attempt->plan, search->tree.world);
    if (!routes_end_trial(search->inputs.routes))
        return;
    if (ends_a_leg(search, estimate)) {
        search->checkpoint = search->tree.world->tally.checkpoint;
        search->leg_cost = estimate.cost;
        search->tree.anchor = node;
        try_leg(search, 0);
    }
    attempt->unexpanded.count--;
    note_progress(search, node, estimate);
    offer_moves(search, node);
}

static void end_attempt(Attempt *attempt)
{
    plan_close(&attempt->plan);
    frontier_free(&attempt->frontier);
    LIST_FREE(attempt->unexpanded);
}

/* The attempt can go on from anywhere along the way to the node. */
static void begin_attempt(Search *search, int node)
{
    Attempt *attempt = &search->attempt;
    tree_visit(&search->tree, TREE_ROOT);
    *attempt = (Attempt){.plan = plan_open(&search->inputs, search->tree.world),
                         .frontier = frontier_create(search->options.pace, search->inputs.attempt)};
    IndexList path = tree_path(&search->tree, node);
    LIST_EACH (const int, passed, path)
        LIST_PUSH(attempt->unexpanded, *passed);
    LIST_PUSH(attempt->unexpanded, TREE_ROOT);
}

static void try_another_way(Search *search)
{
    ++*table_at(&search->inputs.setbacks, search->attempt.best.goal);
    search->inputs.attempt++;
    search->patience += search->patience / 2;
    end_attempt(&search->attempt);
    /* The closest state may be a trap, so every other attempt knows nothing of it. */
    begin_attempt(search, search->inputs.attempt % 2 ? search->closest_node : TREE_ROOT);
}

/* Lists and tables double as they grow, so they are charged ahead for the next time. */
static void charge_for_lists(Search *search)
{
    size_t bytes = 2 * (frontier_bytes(&search->attempt.frontier) + tree_bytes(&search->tree));
    budget_return(&search->budget, search->list_bytes);
    tree_make_room(&search->tree, bytes);
    search->list_bytes = budget_take(&search->budget, bytes) ? bytes : 0;
}

static void advance(Search *search)
{
    Attempt *attempt = &search->attempt;
    Solution *solution = &search->solution;
    if (attempt->unexpanded.count)
        expand(search, LIST_LAST(attempt->unexpanded));
    else if (!attempt->frontier.waiting)
        solution->outcome = SOLVE_OUT_OF_MOVES;
    else if (search->options.effort && solution->counts.ticks >= search->options.effort)
        solution->outcome = SOLVE_OUT_OF_EFFORT;
    else if (solution->counts.ticks >= attempt->deadline && search->options.in_legs)
        try_leg(search, search->leg_tries + 1);
    else if (solution->counts.ticks >= attempt->deadline)
        try_another_way(search);
    else
        try_move(search, frontier_pop(&attempt->frontier));
    charge_for_lists(search);
}

/* Brings the solution up to date, and says whether the search goes on. */
static bool report(Search *search)
{
    Solution *solution = &search->solution;
    solution->counts.replayed = search->tree.replayed;
    solution->counts.bytes = search->budget.used;
    if (search->budget.spent && solution->outcome == SOLVE_SEARCHING)
        solution->outcome = SOLVE_OUT_OF_MEMORY;
    return solution->outcome == SOLVE_SEARCHING;
}

bool search_work(Search *search)
{
    if (!report(search))
        return false;
    if (routes_work(search->inputs.routes))
        return true;
    if (search->attempt.planned)
        advance(search);
    else
        search->attempt.planned = !plan_work(&search->attempt.plan, search->tree.world);
    return report(search);
}

Search *search_open(World *world, const SolveOptions *options)
{
    size_t cells = (size_t)world->level->columns * (size_t)world->level->rows;
    Search *search = memory_zeroed(1, sizeof *search);
    *search = (Search){
        .options = *options,
        .budget.limit = options->memory,
        .inputs = {.options = &search->options, .budget = &search->budget},
        .patience = options->in_legs ? LEG_PATIENCE : FIRST_PATIENCE,
        .pace = options->pace,
        .leg_cost = INFINITY,
        .solution = {.counts.remaining = 1,
                     .reached = memory_zeroed(cells, 1),
                     .gems_reached = memory_zeroed((size_t)world->level->gems.count, sizeof(bool)),
                     .closest = cell_of_feet(world->player.body.position)},
    };
    budget_take(&search->budget, cells);
    tree_init(&search->tree, world, &search->budget);
    search->inputs.routes = routes_create(world, &search->budget);
    if (search->inputs.routes)
        begin_attempt(search, TREE_ROOT);
    report(search);
    return search;
}

const Solution *search_solution(const Search *search)
{
    return &search->solution;
}

void search_close(Search *search)
{
    end_attempt(&search->attempt);
    table_free(&search->inputs.setbacks);
    routes_destroy(search->inputs.routes);
    preview_free(&search->preview);
    tree_free(&search->tree);
    LIST_FREE(search->solution.buttons);
    free(search->solution.reached);
    free(search->solution.gems_reached);
    free(search);
}

void solution_copy_buttons(const Solution *solution, ButtonList *buttons)
{
    buttons->count = 0;
    LIST_EACH (const Buttons, each, solution->buttons)
        LIST_PUSH(*buttons, *each);
}
