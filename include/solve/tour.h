/* Puts goals in an order that is short to travel, with each gate's keepers before what it guards.
 */
#ifndef GULCH_SOLVE_TOUR_H
#define GULCH_SOLVE_TOUR_H

#include "solve/goal.h"

/* The first goal is the exit, and ends up last. Returns, for the caller to free, the length of the
 * leg that leads to each goal from the one before; NULL if the budget is spent. The gates in `shut`
 * never open. */
int *tour_order(GoalList *goals, const World *world, SignalSet shut, Routes *routes,
                Budget *budget);

#endif
