/* The moves that a search has yet to try, and which of them comes next.
 *
 * A move's priority is what its state has left to do, plus a little for the time, the keys and the
 * risk that it took, plus a penalty for those like it that were tried. The penalty is what makes
 * the search wait for a platform, try another way, or back out of a dead end.
 *
 * The move with the best priority starts a dive: the best move that follows it is taken at once,
 * however crowded its place, for as long as that loses no ground. So an idea is played out before
 * the next is tried. Some dives begin by pressing nothing for a while, because a guard takes
 * seconds to answer a pebble or to look away.
 *
 * A wasted pebble or a hunt may prove fatal only much later, when there is too much to back out of.
 * So moves queue by the pebbles that they leave and by whether the player is still unseen, and now
 * and then a queue that is behind gets a turn. */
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
    Choice choice;
    float priority; /* without the penalty */
    float penalty;  /* when it was last queued */
    bool taken;
} Candidate;

typedef struct {
    LIST(Candidate) candidates;
    Heap queues[FRONTIER_QUEUES];
    int waiting;        /* candidates that have not been taken */
    int dives;          /* so far */
    int turn;           /* the queue that was last given one */
    int first_follower; /* the candidates from here on follow the move that was taken last */
    int idle_moves;     /* that the dive has yet to make */
    double dive_best;   /* the best priority in it */
    Random random;
    double move_weight;  /* what one move counts for */
    Table script_states; /* the hashes of the scripts' data that have counted as new */
    Table admitted;      /* the exact hashes of the states that were kept */
    Table coarse_tries, area_tries, watcher_tries; /* moves taken, for each hash */
} Frontier;

Frontier frontier_create(int pace, int attempt);

/* True only for the first state with that hash. */
bool frontier_admits(Frontier *frontier, uint64_t exact_hash);

/* Takes a move, with a preview of the state that it leads to. Of those from one state, the first
 * must be the one with no key. */
void frontier_push(Frontier *frontier, const Tree *tree, Choice choice, const Preview *preview,
                   Estimate estimate);

/* The move to try next. Call it only while some are waiting. */
Choice frontier_pop(Frontier *frontier);

size_t frontier_bytes(const Frontier *frontier);
void frontier_free(Frontier *frontier);

#endif
