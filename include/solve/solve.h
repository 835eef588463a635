/* Searches for a run that wins a level, with the real step and the latched controls.
 *
 * It presses at most one key every `pace` ticks, and never dies, retries or takes the assist. The
 * same world and options give the same run. Finding nothing does not prove that there is nothing:
 * states that look alike are tried only once. */
#ifndef GULCH_SOLVE_SOLVE_H
#define GULCH_SOLVE_SOLVE_H

#include "sim/world.h"

enum { SOLVE_DEFAULT_PACE = 9, SOLVE_MAX_PACE = 60, SOLVE_DEFAULT_MEGABYTES = 256 };

typedef enum {
    SOLVE_WON,
    SOLVE_OUT_OF_MOVES,
    SOLVE_OUT_OF_TIME, /* the progress callback stopped it */
    SOLVE_OUT_OF_MEMORY,
} SolveOutcome;

typedef struct {
    int states;       /* that differ enough to be kept */
    int64_t steps;    /* ticks simulated */
    size_t bytes;     /* that count against the memory limit */
    int gems;         /* the most that any state has */
    double remaining; /* the part of the route that is left at best: from 1 down to 0 */
} SolveCounts;

typedef struct {
    int pace;      /* from 1 to SOLVE_MAX_PACE */
    bool gems;     /* win only with all of the level's gems */
    size_t memory; /* in bytes */

    /* Called every few hundred ticks of simulation; false stops the search. May be NULL. */
    bool (*progress)(void *context, const SolveCounts *counts);
    void *context;
    bool sighted; /* make no jump whose landing is off an 80 by 24 screen */
    bool unseen;  /* win only without being spotted */
} SolveOptions;

typedef struct {
    SolveOutcome outcome;
    SolveCounts counts;
    LIST(Buttons) buttons; /* of each tick up to the win */
    uint8_t *reached;      /* for each cell of the map, whether the player's feet were in it */
    Cell closest;          /* where the search was nearest to winning */
} Solution;

/* The world has begun, and is left as it was found. Its scripts run in every state tried, so one
 * that prints or fails will do so many times. */
Solution solve(World *world, const SolveOptions *options);

/* Adds the map, a line to a row, with SOLVE_REACHED for reached air and SOLVE_CLOSEST. */
#define SOLVE_REACHED '.'
#define SOLVE_CLOSEST '?'
void solution_draw(const Solution *solution, const Level *level, Buffer *out);

void solution_free(Solution *solution);

#endif
