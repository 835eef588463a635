#include "solve/frontier.h"

/* Costs are in cells of route. Time must cost less than the slowest lift gains, or riding one would
 * never look like progress. */
#define SECOND_COST 0.4
#define PRESS_COST 0.3
#define DEATH_COST 200.0 /* of a move that only a bounce off an enemy could save */
#define PEBBLE_COST 6.0
#define SUSPICION_COST 20.0 /* when it is full */
#define FOOTSTEP_COST 6.0

/* The penalty for each move with the same coarse hash, and for each doubling of the moves in the
 * same area or before the same watchers. Doubling soon spreads the search over all the ground near
 * an obstacle, and still keeps most of it at the front. */
#define COARSE_COST 8.0
#define AREA_COST 7.0
#define WATCHER_COST 8.0

/* A penalty may grow by this factor before its move has to queue again. */
#define STALENESS 1.05

#define DIVE_SLACK 8.0      /* the ground that a dive may lose */
#define IDLING_PENALTY 12.0 /* below which a dive does not idle, unless it throws */
#define IDLING_CHANCE 0.5

#define MOST_IDLE_MOVES 18.0

enum { DIVES_PER_TURN = 4, MOST_SCRIPT_STATES = 64 };

/* The costs suit the default pace. At a quicker one, more moves cover the same ground. */
Frontier frontier_create(int pace, int attempt)
{
    return (Frontier){.random = random_stream(0, (uint64_t)attempt),
                      .move_weight = lesser(pace / (double)SOLVE_DEFAULT_PACE, 1)};
}

bool frontier_admits(Frontier *frontier, uint64_t exact_hash)
{
    int *seen = table_at(&frontier->admitted, exact_hash);
    bool is_new = !*seen;
    *seen = true;
    return is_new;
}

/* About log2(1 + x). That of libm differs between machines, and this does not. */
static double doublings(double x)
{
    int exponent;
    double fraction = frexp(1 + x, &exponent);
    return exponent + 2 * fraction - 2;
}

static int tries(const Frontier *frontier, const Table *table, uint64_t hash)
{
    return (int)(table_get(table, hash) * frontier->move_weight);
}

static double repeat_penalty(const Frontier *frontier, const Candidate *candidate)
{
    return COARSE_COST * tries(frontier, &frontier->coarse_tries, candidate->hashes.coarse_hash);
}

/* A plain run makes a few moves in each area, and more before each watcher, so it takes that many
 * to make the first doubling. */
static float penalty_of(const Frontier *frontier, const Candidate *candidate)
{
    int in_area = tries(frontier, &frontier->area_tries, candidate->hashes.area_hash);
    int watched = tries(frontier, &frontier->watcher_tries, candidate->hashes.watcher_hash);
    return (float)(repeat_penalty(frontier, candidate) + AREA_COST * doublings(in_area / 2.0) +
                   WATCHER_COST * doublings(watched / 4.0));
}

static void enqueue(Frontier *frontier, Heap *queue, int index)
{
    Candidate *candidate = &frontier->candidates.items[index];
    candidate->penalty = penalty_of(frontier, candidate);
    heap_push(queue, candidate->priority + candidate->penalty, index);
}

/* A change in what the scripts share makes a state new, but only so often: they may be counting
 * ticks. */
static uint64_t with_scripts(Frontier *frontier, const World *world, uint64_t stage)
{
    uint64_t scripts = state_script_hash(world);
    if (frontier->script_states.count < MOST_SCRIPT_STATES)
        *table_at(&frontier->script_states, scripts) = true;
    return scripts && table_get(&frontier->script_states, scripts) ? hash_word(stage, scripts)
                                                                   : stage;
}

static double risk_of(const Preview *preview)
{
    const World *world = &preview->world;
    double suspicion = world->tally.spotted ? 1 : preview->suspicion;
    return DEATH_COST * (world->status == STATUS_DEAD) + SUSPICION_COST * suspicion +
           FOOTSTEP_COST * (preview->is_heard && !world->tally.spotted) +
           PEBBLE_COST * (world->level->pebbles - world->pebbles);
}

void frontier_push(Frontier *frontier, const Tree *tree, Choice choice, const Preview *preview,
                   Estimate estimate)
{
    const World *world = &preview->world;
    int presses = tree->nodes.items[choice.from].presses + (choice.key != ACTION_NONE);
    uint64_t stage = with_scripts(frontier, world, estimate.stage);
    StateHashes hashes =
        state_hashes(world, &preview->latch, preview->aim ? hash_word(stage, preview->aim) : stage);
    double priority = estimate.cost + SECOND_COST * world->tally.tick * TICK_SECONDS +
                      PRESS_COST * presses + risk_of(preview);
    int queue =
        int_min(world->pebbles, FRONTIER_RANKS - 1) + FRONTIER_RANKS * !world->tally.spotted;
    LIST_PUSH(frontier->candidates, (Candidate){hashes, choice, .priority = (float)priority});
    frontier->waiting++;
    enqueue(frontier, &frontier->queues[queue], frontier->candidates.count - 1);
}

/* The next move of the dive, or NULL if it is over. */
static Candidate *continue_dive(Frontier *frontier)
{
    Candidate *first = frontier->candidates.items + frontier->first_follower, *best = NULL;
    int followers = frontier->candidates.count - frontier->first_follower;
    bool idles =
        followers && frontier->idle_moves && first->priority < frontier->dive_best + DEATH_COST / 2;
    frontier->idle_moves = idles ? frontier->idle_moves - 1 : 0;
    if (idles) {
        frontier->dive_best = first->priority;
        return first;
    }
    double least = frontier->dive_best + DIVE_SLACK;
    for (Candidate *next = first; next < first + followers; next++) {
        double priority = next->priority + repeat_penalty(frontier, next);
        best = priority < least ? next : best;
        least = lesser(least, priority);
    }
    frontier->dive_best = lesser(frontier->dive_best, least);
    return best;
}

static bool is_ahead(const Heap *queue, const Heap *other)
{
    return queue->count && (!other->count || queue->items->priority < other->items->priority);
}

/* A queue misses its turn while one that is no worse off in any way has a better move. */
static bool deserves_turn(const Frontier *frontier, int queue)
{
    const Heap *own = &frontier->queues[queue];
    bool deserves = own->count > 0;
    for (int other = queue + 1; deserves && other < FRONTIER_QUEUES; other++)
        deserves = other % FRONTIER_RANKS < queue % FRONTIER_RANKS ||
                   is_ahead(own, &frontier->queues[other]);
    return deserves;
}

static Heap *choose_queue(Frontier *frontier, bool by_turn)
{
    Heap *queues = frontier->queues, *chosen = &queues[frontier->turn];
    if (by_turn && chosen->count)
        return chosen;
    for (int i = 0; i < FRONTIER_QUEUES; i++)
        chosen = is_ahead(&queues[i], chosen) ? &queues[i] : chosen;
    return chosen;
}

/* Penalties only grow, so it is enough to bring each up to date when it gets to the front. */
static Candidate *pop_best(Frontier *frontier)
{
    bool by_turn = ++frontier->dives % DIVES_PER_TURN == 0;
    if (by_turn) {
        do
            frontier->turn = (frontier->turn + 1) % FRONTIER_QUEUES;
        while (!deserves_turn(frontier, frontier->turn));
    }
    for (;;) {
        Heap *queue = choose_queue(frontier, by_turn);
        int index = heap_pop(queue).item;
        Candidate *candidate = &frontier->candidates.items[index];
        if (candidate->taken)
            continue;
        if (penalty_of(frontier, candidate) <= candidate->penalty * STALENESS + 1)
            return candidate;
        enqueue(frontier, queue, index);
    }
}

static Candidate *start_dive(Frontier *frontier)
{
    Candidate *first = pop_best(frontier);
    bool may_idle = first->penalty > IDLING_PENALTY || first->choice.key == ACTION_THROW;
    frontier->dive_best = first->priority;
    if (may_idle && random_unit(&frontier->random) < IDLING_CHANCE)
        frontier->idle_moves = (int)random_between(&frontier->random, 1,
                                                   (int)(MOST_IDLE_MOVES / frontier->move_weight));
    return first;
}

Choice frontier_pop(Frontier *frontier)
{
    Candidate *next = continue_dive(frontier);
    if (!next)
        next = start_dive(frontier);
    ++*table_at(&frontier->coarse_tries, next->hashes.coarse_hash);
    ++*table_at(&frontier->area_tries, next->hashes.area_hash);
    ++*table_at(&frontier->watcher_tries, next->hashes.watcher_hash);
    frontier->first_follower = frontier->candidates.count;
    frontier->waiting--;
    next->taken = true;
    return next->choice;
}

size_t frontier_bytes(const Frontier *frontier)
{
    size_t bytes = (size_t)frontier->candidates.capacity * sizeof(Candidate);
    for (int i = 0; i < FRONTIER_QUEUES; i++)
        bytes += (size_t)frontier->queues[i].capacity * sizeof(HeapEntry);
    return bytes + table_bytes(&frontier->script_states) + table_bytes(&frontier->admitted) +
           table_bytes(&frontier->coarse_tries) + table_bytes(&frontier->area_tries) +
           table_bytes(&frontier->watcher_tries);
}

void frontier_free(Frontier *frontier)
{
    LIST_FREE(frontier->candidates);
    for (int i = 0; i < FRONTIER_QUEUES; i++)
        LIST_FREE(frontier->queues[i]);
    table_free(&frontier->script_states);
    table_free(&frontier->admitted);
    table_free(&frontier->coarse_tries);
    table_free(&frontier->area_tries);
    table_free(&frontier->watcher_tries);
}
