#include "solve/frontier.h"

/* All in cells of route. Time must cost less than the slowest lift gains, or riding one would never
 * look like progress; so most of its price is for reaching a area later than another state did. */
#define SECOND_COST 0.3
#define LATE_SECOND_COST 0.75
#define PRESS_COST 0.2
#define KIN_COST 8.0
#define VISIT_COST 4.0
#define AREA_COST 0.04
#define BOUT_COST 1.0 /* so that it tries another moment, and not every way to fail at this one */
#define IDLE_COST 0.2
#define DOOM_COST 200.0 /* of a move that only a bounce off an enemy could save */
#define PEBBLE_COST 6.0
#define SUSPICION_COST 15.0 /* when it is full */
#define SPOTTED_COST 30.0   /* no more, since it is a guess */

/* A penalty may grow by this factor before its state has to queue again. */
#define STALENESS 1.05

/* A plain run passes through a area in more than one turn, and must not crowd itself. */
enum { FREE_VISITS = 2, FREE_BOUTS = 5 };

enum { MOST_PLOTS = 64 };

bool frontier_admits(Frontier *frontier, uint64_t twin)
{
    int *seen = table_at(&frontier->twins, twin);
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

static float crowding_of(Frontier *frontier, const Candidate *candidate)
{
    int visits = *table_at(&frontier->visits, candidate->hashes.visit);
    int bouts = candidate->hashes.bout ? table_get(&frontier->bouts, candidate->hashes.bout) : 0;
    double crowding = BOUT_COST * int_max(bouts - FREE_BOUTS, 0) +
                      KIN_COST * *table_at(&frontier->kin, candidate->hashes.kin) +
                      VISIT_COST * int_max(visits - FREE_VISITS, 0) +
                      AREA_COST * *table_at(&frontier->areas, candidate->hashes.area);
    return (float)lesser(crowding, candidate->most_crowding);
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
    candidate->crowding = crowding_of(frontier, candidate);
    heap_push(&frontier->queues[candidate->queue], candidate->worth + candidate->crowding, node);
}

/* A change in what the scripts share is news, but only so often: they may be counting ticks. */
static uint64_t with_plot(Frontier *frontier, const World *world, uint64_t stage)
{
    uint64_t plot = state_hash_plot(world);
    if (frontier->plots.count < MOST_PLOTS)
        *table_at(&frontier->plots, plot) = true;
    return plot && table_get(&frontier->plots, plot) ? hash_word(stage, plot) : stage;
}

static double risk_of(const Preview *preview)
{
    const World *world = &preview->world;
    bool doomed = world->status == STATUS_DEAD;
    double suspicion = world->tally.spotted ? 0 : preview->suspicion;
    return DOOM_COST * doomed + SUSPICION_COST * suspicion + SPOTTED_COST * (suspicion == 1) +
           PEBBLE_COST * (world->level->pebbles - world->pebbles);
}

void frontier_push(Frontier *frontier, const Tree *tree, int node, const Preview *preview,
                   Estimate estimate)
{
    const Node *found = &tree->nodes.items[node];
    const World *world = &preview->world;
    uint64_t stage = with_plot(frontier, world, estimate.stage);
    StateHashes hashes =
        state_hashes(world, &preview->latch, preview->aim ? hash_word(stage, preview->aim) : stage);
    double worth =
        estimate.cost + effort_of(frontier, world, found, hashes.area) + risk_of(preview);
    /* Otherwise its own restless siblings would crowd out a state that waits. */
    double most = found->parent != TREE_ROOT && only_waited(preview, found)
                      ? candidate_for(frontier, found->parent)->crowding + IDLE_COST
                      : INFINITY;
    int queue =
        int_min(world->pebbles, FRONTIER_RANKS - 1) + FRONTIER_RANKS * !world->tally.spotted;
    LIST_PUSH(frontier->candidates, (Candidate){hashes, (float)worth, 0, (float)most, queue});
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
        if (crowding_of(frontier, candidate) <= candidate->crowding * STALENESS + 1) {
            ++*table_at(&frontier->kin, candidate->hashes.kin);
            ++*table_at(&frontier->visits, candidate->hashes.visit);
            ++*table_at(&frontier->areas, candidate->hashes.area);
            ++*table_at(&frontier->bouts, candidate->hashes.bout);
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
    return bytes + table_bytes(&frontier->plots) + table_bytes(&frontier->bouts) +
           table_bytes(&frontier->twins) + table_bytes(&frontier->kin) +
           table_bytes(&frontier->visits) + table_bytes(&frontier->areas) +
           table_bytes(&frontier->arrivals);
}

void frontier_free(Frontier *frontier)
{
    LIST_FREE(frontier->candidates);
    for (int i = 0; i < FRONTIER_QUEUES; i++)
        LIST_FREE(frontier->queues[i]);
    table_free(&frontier->plots);
    table_free(&frontier->bouts);
    table_free(&frontier->twins);
    table_free(&frontier->kin);
    table_free(&frontier->visits);
    table_free(&frontier->areas);
    table_free(&frontier->arrivals);
}
