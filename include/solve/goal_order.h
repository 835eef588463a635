/* Puts goals in an order that is short to travel, with each gate's keepers before what it guards.
 */
#ifndef GULCH_SOLVE_GOAL_ORDER_H
#define GULCH_SOLVE_GOAL_ORDER_H

#include "solve/goal.h"

/* The first goal is the exit, and ends up last. Returns, for the caller to free, the length of the
 * leg that leads to each goal from the one before; NULL if the budget is spent. The gates in `shut`
 * never open. */
int *goal_order(GoalList *goals, const World *world, SignalSet shut, Routes *routes,
                Budget *budget);

#endif
