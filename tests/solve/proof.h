/* Solves a level from its text, and holds the answer to everything that the solver promises. */
#ifndef GULCH_TESTS_PROOF_H
#define GULCH_TESTS_PROOF_H

#include "solve/solve.h"
#include "support/check.h"
#include "support/scene.h"

#define MEGABYTES(count) ((size_t)(count) << 20)

/* What happened when a solution was played in a world of its own. */
typedef struct {
    int ticks, gems, takedowns;
    int events[EVENT_COUNT];
    int riding_ticks;
    double leftmost;
    int64_t steps; /* that the search took */
} Proof;

/* Stops after a number of simulated ticks that no test should need. */
SolveOptions proof_options(int pace, bool gems);

/* Fails unless the run wins on its last tick without a death, with presses only on the pace.
 * `think` may be NULL. */
Proof proof_find(const char *level, Think *think, SolveOptions options);

/* For searches that may find nothing. */
SolveOutcome proof_outcome(const char *level, SolveOptions options);

typedef struct {
    SolveOutcome outcome;
    SolveCounts counts;
    ButtonList buttons; /* for the caller to free */
    Cell closest;
} Found;

/* Works a search to its end. Fails if it outgrows its memory, or leaves the world changed. */
Found proof_search(World *world, SolveOptions options);

#endif
