/* Puts goals in an order that is short to travel, with each gate's keepers before what it guards.
 */
#ifndef GULCH_SOLVE_GOAL_ORDER_H
#define GULCH_SOLVE_GOAL_ORDER_H

#include "solve/goal.h"

/* Both take a square table of the lengths between the goals, of which the first is the exit. */

/* Fills in the lengths that lead to one goal, with the gates in `shut` shut. */
void goal_order_measure(Length *lengths, const GoalList *goals, int to, const World *world,
                        SignalSet shut, Routes *routes);

/* Sorts the goals, so that the exit is last, and gives each its leg. */
void goal_order(const Length *lengths, GoalList *goals);

#endif
