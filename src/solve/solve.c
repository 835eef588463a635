/* A best-first search: make the most promising move, and offer those that follow if it is new. */
#include "solve/solve.h"

#include "solve/frontier.h"
#include "solve/plan.h"

enum { LONGEST_WAIT_TICKS = 5 * TICKS_PER_SECOND, STEPS_PER_REPORT = 256 };

typedef struct {
    Budget budget;
    Plan plan;
    Tree tree;
    Frontier frontier;
    Preview preview;
    size_t table_bytes; /* charged for the frontier and the nodes */
    double first_cost, least_cost;
    Solution solution;
} Search;

static void note_progress(Search *search, double cost)
{
    const World *world = search->tree.world;
    SolveCounts *counts = &search->budget.counts;
    counts->states++;
    counts->gems = int_max(counts->gems, world->tally.gems);
    if (cost < search->least_cost) {
        search->least_cost = cost;
        search->solution.closest = cell_of_feet(world->player.body.position);
        counts->remaining = greater(cost, 0) / search->first_cost;
    }
}

static void offer_moves(Search *search, int node)
{
    Tree *tree = &search->tree;
    Preview *preview = &search->preview;
    Action keys[KEY_CHOICES_MAX];
    int count = key_choices(tree->world, &tree->latch, keys);
    for (int i = 0; i < count; i++) {
        Turn turn = {keys[i], search->budget.options->pace};
        preview_play(preview, tree->world, &tree->latch, turn.key, turn.ticks);
        frontier_push(&search->frontier, tree, tree_add(tree, node, turn), preview,
                      plan_estimate(&search->plan, &preview->world));
    }
}

/* Plays until the next key may be pressed, or the run is over. Returns the ticks that took. */
static int play_interval(Search *search, Action key)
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

static uint64_t exact_hash_now(const Search *search)
{
    const Tree *tree = &search->tree;
    /* A fall that will land blind must not stand in for one that began lower down. */
    uint64_t stage =
        hash_int(plan_stage(&search->plan, tree->world), cell_of_feet(tree->jump.from).row);
    return state_exact_hash(tree->world, &tree->latch, stage);
}

/* Waiting goes on until something changes, or nobody could outwait a pause. */
static int play_turn(Search *search, Action key)
{
    uint64_t before = key == ACTION_NONE ? exact_hash_now(search) : 0;
    int ticks = play_interval(search, key);
    while (key == ACTION_NONE && search->tree.world->status == STATUS_PLAYING &&
           ticks < LONGEST_WAIT_TICKS && exact_hash_now(search) == before)
        ticks += play_interval(search, key);
    return ticks;
}

/* Makes the node's move for real, and says whether that won. */
static bool try_move(Search *search, int node)
{
    Tree *tree = &search->tree;
    Node *move = &tree->nodes.items[node];
    tree_visit(tree, move->parent);
    move->turn.ticks = play_turn(search, move->turn.key);
    if (tree->jump.was_blind || (search->budget.options->unseen && tree->world->tally.spotted))
        return false;
    if (has_won(search)) {
        tree_trace(tree, node, &search->solution);
        note_progress(search, 0);
        return true;
    }
    if (tree->world->status == STATUS_PLAYING &&
        frontier_admits(&search->frontier, exact_hash_now(search))) {
        note_progress(search, plan_estimate(&search->plan, tree->world).cost);
        tree_keep(tree, node);
        offer_moves(search, node);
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
    double cost = plan_estimate(&search->plan, search->tree.world).cost;
    search->first_cost = search->least_cost = greater(cost, 1);
    frontier_admits(&search->frontier, exact_hash_now(search));
    offer_moves(search, TREE_ROOT);
    for (int64_t next_report = 0; search->frontier.waiting && !budget->spent;) {
        if (try_move(search, frontier_pop(&search->frontier)))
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
    tree_init(&search.tree, world, &search.budget);
    bool planned = plan_make(&search.plan, world, &search.budget);
    search.solution.outcome = planned ? run(&search) : search.budget.reason;
    search.solution.counts = search.budget.counts;
    preview_free(&search.preview);
    frontier_free(&search.frontier);
    plan_free(&search.plan);
    tree_free(&search.tree);
    return search.solution;
}

static char glyph_at(const Solution *solution, const Level *level, Cell cell)
{
    int index = cell.row * level->columns + cell.column;
    Tile tile = level->tiles[index];
    if (cell_equal(cell, level->start))
        return '@';
    if (cell_equal(cell, solution->closest) && tile != TILE_EXIT && tile != TILE_GEM)
        return SOLVE_CLOSEST;
    if (tile == TILE_AIR && solution->reached[index])
        return SOLVE_REACHED;
    return TILE_TYPES[tile].glyph;
}

void solution_draw(const Solution *solution, const Level *level, Buffer *out)
{
    char *line = memory_zeroed((size_t)level->columns, 1);
    for (int row = 0; row < level->rows; row++) {
        size_t length = 0;
        for (int column = 0; column < level->columns; column++) {
            line[column] = glyph_at(solution, level, (Cell){column, row});
            length = line[column] == ' ' ? length : (size_t)column + 1;
        }
        buffer_add(out, line, length);
        buffer_puts(out, "\n");
    }
    free(line);
}

void solution_free(Solution *solution)
{
    LIST_FREE(solution->buttons);
    free(solution->reached);
    solution->reached = NULL;
}
