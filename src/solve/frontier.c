#include "solve/frontier.h"

/* Costs are in cells of route. Time must cost less than the slowest lift gains, or riding one would
 * never look like progress; so most of its price is for reaching an area later than another state
 * did. */
#define SECOND_COST 0.3
#define LATE_SECOND_COST 0.75
#define PRESS_COST 0.2
#define COARSE_COST 8.0
#define MOMENT_COST 4.0
#define AREA_COST 0.04
#define WATCHER_COST                                                                               \
    1.0 /* so that it tries another moment, and not every way to fail at this one */
#define IDLE_COST 0.2
#define DEATH_COST 200.0 /* of a move that only a bounce off an enemy could save */
#define PEBBLE_COST 6.0
#define SUSPICION_COST 15.0 /* when it is full */
#define SPOTTED_COST 30.0   /* no more, since it is a guess */

/* A penalty may grow by this factor before its state has to queue again. */
#define STALENESS 1.05

/* A plain run passes through an area in more than one turn, and must not crowd itself. */
enum { FREE_MOMENT_TRIES = 2, FREE_WATCHER_TRIES = 5 };

enum { MOST_SCRIPT_STATES = 64 };

bool frontier_admits(Frontier *frontier, uint64_t exact_hash)
{
    int *seen = table_at(&frontier->admitted, exact_hash);
    bool is_new = !*seen;
    *seen = true;
    return is_new;
}

static double effort_of(Frontier *frontier, const World *world, const Node *node, uint64_t area)
{
    int now = world->tally.tick + 1, *first = table_at(&frontier->arrivals, area);
    *first = *first ? int_min(*first, now) : now;
    return (SECOND_COST * now + LATE_SECOND_COST * (now - *first)) * TICK_SECONDS +
           PRESS_COST * node->presses;
}

static float penalty_of(Frontier *frontier, const Candidate *candidate)
{
    int at_moment = *table_at(&frontier->moment_tries, candidate->hashes.moment_hash);
    int before_watchers = candidate->hashes.watcher_hash
                              ? table_get(&frontier->watcher_tries, candidate->hashes.watcher_hash)
                              : 0;
    double penalty =
        WATCHER_COST * int_max(before_watchers - FREE_WATCHER_TRIES, 0) +
        COARSE_COST * *table_at(&frontier->coarse_tries, candidate->hashes.coarse_hash) +
        MOMENT_COST * int_max(at_moment - FREE_MOMENT_TRIES, 0) +
        AREA_COST * *table_at(&frontier->area_tries, candidate->hashes.area_hash);
    return (float)lesser(penalty, candidate->most_penalty);
}

static bool only_waited(const Preview *preview, const Node *node)
{
    const Player *player = &preview->world.player;
    return node->turn.key == ACTION_NONE && player->body.on_ground &&
           (!preview->latch.direction || player->at_brink);
}

static Candidate *candidate_for(const Frontier *frontier, int node)
{
    return &frontier->candidates.items[node - 1];
}

static void enqueue(Frontier *frontier, int node)
{
    Candidate *candidate = candidate_for(frontier, node);
    candidate->penalty = penalty_of(frontier, candidate);
    heap_push(&frontier->queues[candidate->queue], candidate->priority + candidate->penalty, node);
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
    bool dies = world->status == STATUS_DEAD;
    double suspicion = world->tally.spotted ? 0 : preview->suspicion;
    return DEATH_COST * dies + SUSPICION_COST * suspicion + SPOTTED_COST * (suspicion == 1) +
           PEBBLE_COST * (world->level->pebbles - world->pebbles);
}

void frontier_push(Frontier *frontier, const Tree *tree, int node, const Preview *preview,
                   Estimate estimate)
{
    const Node *found = &tree->nodes.items[node];
    const World *world = &preview->world;
    uint64_t stage = with_scripts(frontier, world, estimate.stage);
    StateHashes hashes =
        state_hashes(world, &preview->latch, preview->aim ? hash_word(stage, preview->aim) : stage);
    double priority =
        estimate.cost + effort_of(frontier, world, found, hashes.area_hash) + risk_of(preview);
    /* Otherwise its own restless siblings would crowd out a state that waits. */
    double most = found->parent != TREE_ROOT && only_waited(preview, found)
                      ? candidate_for(frontier, found->parent)->penalty + IDLE_COST
                      : INFINITY;
    int queue =
        int_min(world->pebbles, FRONTIER_RANKS - 1) + FRONTIER_RANKS * !world->tally.spotted;
    LIST_PUSH(frontier->candidates, (Candidate){hashes, (float)priority, 0, (float)most, queue});
    frontier->waiting++;
    enqueue(frontier, node);
}

/* A queue misses its turn while one that is no worse off in any way has a better state. */
static bool deserves_turn(const Frontier *frontier, int queue)
{
    const Heap *own = &frontier->queues[queue];
    bool deserves = own->count > 0;
    for (int other = queue + 1; deserves && other < FRONTIER_QUEUES; other++) {
        const Heap *rival = &frontier->queues[other];
        deserves = other % FRONTIER_RANKS < queue % FRONTIER_RANKS || !rival->count ||
                   own->items->priority < rival->items->priority;
    }
    return deserves;
}

/* Penalties only grow, so it is enough to bring each up to date when it gets to the front. */
int frontier_pop(Frontier *frontier)
{
    do
        frontier->turn = (frontier->turn + 1) % FRONTIER_QUEUES;
    while (!deserves_turn(frontier, frontier->turn));
    frontier->waiting--;
    for (;;) {
        int node = heap_pop(&frontier->queues[frontier->turn]).item;
        const Candidate *candidate = candidate_for(frontier, node);
        if (penalty_of(frontier, candidate) <= candidate->penalty * STALENESS + 1) {
            ++*table_at(&frontier->coarse_tries, candidate->hashes.coarse_hash);
            ++*table_at(&frontier->moment_tries, candidate->hashes.moment_hash);
            ++*table_at(&frontier->area_tries, candidate->hashes.area_hash);
            ++*table_at(&frontier->watcher_tries, candidate->hashes.watcher_hash);
            return node;
        }
        enqueue(frontier, node);
    }
}

size_t frontier_bytes(const Frontier *frontier)
{
    size_t bytes = (size_t)frontier->candidates.capacity * sizeof(Candidate);
    for (int i = 0; i < FRONTIER_QUEUES; i++)
        bytes += (size_t)frontier->queues[i].capacity * sizeof(HeapEntry);
    return bytes + table_bytes(&frontier->script_states) + table_bytes(&frontier->watcher_tries) +
           table_bytes(&frontier->admitted) + table_bytes(&frontier->coarse_tries) +
           table_bytes(&frontier->moment_tries) + table_bytes(&frontier->area_tries) +
           table_bytes(&frontier->arrivals);
}

void frontier_free(Frontier *frontier)
{
    LIST_FREE(frontier->candidates);
    for (int i = 0; i < FRONTIER_QUEUES; i++)
        LIST_FREE(frontier->queues[i]);
    table_free(&frontier->script_states);
    table_free(&frontier->watcher_tries);
    table_free(&frontier->admitted);
    table_free(&frontier->coarse_tries);
    table_free(&frontier->moment_tries);
    table_free(&frontier->area_tries);
    table_free(&frontier->arrivals);
}
