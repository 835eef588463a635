/* Searches for a run that wins a level, with the real step and the latched controls.
 *
 * It presses at most one key every `pace` ticks, and never dies, retries or takes the assist. The
 * same world and options give the same result on every machine. Finding nothing does not prove that
 * there is nothing: states that look alike are tried only once. */
#ifndef GULCH_SOLVE_SOLVE_H
#define GULCH_SOLVE_SOLVE_H

#include "sim/world.h"

enum { SOLVE_DEFAULT_PACE = 9, SOLVE_MAX_PACE = 60, SOLVE_DEFAULT_MEGABYTES = 256 };

typedef LIST(const char *) SignalList;
typedef LIST(Buttons) ButtonList;

typedef struct {
    int pace;       /* from 1 to SOLVE_MAX_PACE */
    size_t memory;  /* in bytes */
    int64_t effort; /* give up once SolveCounts.ticks has reached this; 0 for never */

    /* It never goes back beyond the first cover after a checkpoint, and tries again from there, at
     * slower paces too. That is far quicker on a long level, but lost if one of them is a trap. */
    bool in_legs;

    bool gems;    /* win only with all of the level's gems */
    bool sighted; /* make no jump whose landing is off an 80 by 24 screen */
    bool unseen;  /* win only without being spotted */
    bool no_throw, no_takedown, no_sneak;
    SignalList kept_down; /* signals that the run must not raise */
} SolveOptions;

typedef enum {
    SOLVE_SEARCHING,
    SOLVE_WON,
    SOLVE_OUT_OF_MOVES,
    SOLVE_OUT_OF_EFFORT,
    SOLVE_OUT_OF_MEMORY,
} SolveOutcome;

typedef struct {
    int states;       /* that differ enough to be kept */
    int64_t ticks;    /* simulated to try moves, which is the same under any limit on memory */
    int64_t replayed; /* simulated again, to get back to a state that had no snapshot */
    size_t bytes;     /* that count against the memory limit */
    double remaining; /* the part of the route that is left at best: from 1 down to 0 */
} SolveCounts;

typedef struct {
    SolveOutcome outcome;
    SolveCounts counts;
    ButtonList buttons; /* of each tick up to the win */
    uint8_t *reached;   /* for each cell of the map, whether the player's feet were in it */
    bool *gems_reached; /* for each of the level's gems, whether any state has it */
    bool blocked;       /* the map shows no way, even by the longest of jumps */
    Cell closest;       /* where the search was nearest to winning */
} Solution;

typedef struct Search Search;

/* The world has begun. It is the search's until search_close, which leaves it as it was found. Its
 * scripts run in every state tried, so one that prints or fails will do so many times. The options
 * are copied, but their list of signals must outlast the search. */
Search *search_open(World *world, const SolveOptions *options);

/* Searches for a few milliseconds, and says whether there is more to do. */
bool search_work(Search *search);

/* What has been found so far. It is kept up to date, and lasts until search_close. */
const Solution *search_solution(const Search *search);

void search_close(Search *search);

/* Replaces what is in the list. */
void solution_copy_buttons(const Solution *solution, ButtonList *buttons);

/* Whether the player has all of the level's own gems. */
bool solve_has_every_gem(const World *world);

#endif
