/* The moves that a search has yet to try, best first.
 *
 * A state's priority is what it has left to do, plus a little for the time and the keys that it
 * took, plus a penalty for each one like it that was tried. The penalty is what makes the
 * search wait for a platform, try another way, or back out of a dead end.
 *
 * A wasted pebble or a hunt may prove fatal only much later, when there is too much to back out of.
 * So states queue by the pebbles that they have left and by whether they are still unseen, and the
 * queues take turns. */
#ifndef GULCH_SOLVE_FRONTIER_H
#define GULCH_SOLVE_FRONTIER_H

#include "base/heap.h"
#include "base/table.h"
#include "solve/plan.h"
#include "solve/preview.h"
#include "solve/state_hash.h"
#include "solve/tree.h"

/* The last rank is for that many pebbles or more. The second half of the queues is the unseen's. */
enum { FRONTIER_RANKS = 4, FRONTIER_QUEUES = 2 * FRONTIER_RANKS };

typedef struct {
    StateHashes hashes;
    float priority;     /* its priority without the penalty */
    float penalty;      /* the penalty, when it was last looked at */
    float most_penalty; /* the cap on its penalty */
    int queue;
} Candidate;

/* Zeroed to start. */
typedef struct {
    LIST(Candidate) candidates; /* one for each node of the tree after its root */
    Heap queues[FRONTIER_QUEUES];
    int waiting;         /* nodes, in all of the queues */
    int turn;            /* the queue that was served last */
    Table script_states; /* the hashes of the scripts' data that have counted as new */
    Table admitted;      /* the exact hashes of the states that were kept */
    Table coarse_tries, moment_tries, area_tries, watcher_tries; /* moves tried, for each hash */
    Table arrivals; /* for each area, one more than the earliest tick in it */
} Frontier;

/* True only for the first state with that hash. */
bool frontier_admits(Frontier *frontier, uint64_t exact_hash);

/* Takes each node in turn, with a preview of its state. */
void frontier_push(Frontier *frontier, const Tree *tree, int node, const Preview *preview,
                   Estimate estimate);

/* The node to try next. Call it only while some are waiting. */
int frontier_pop(Frontier *frontier);

size_t frontier_bytes(const Frontier *frontier);
void frontier_free(Frontier *frontier);

#endif
