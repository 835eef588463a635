/* The goals of a level in order, and an estimate of what any state has left to do.
 *
 * It only guides the search. A run that does things in another order wins all the same. */
#ifndef GULCH_SOLVE_PLAN_H
#define GULCH_SOLVE_PLAN_H

#include "solve/goal.h"

typedef struct {
    Routes *routes;
    GoalList goals;
    SignalSet left_shut; /* the gates that it does without */
    int *legs;           /* to each goal from the one before */
} Plan;

typedef struct {
    double cost;    /* in cells of route */
    uint64_t stage; /* equal for states that have done the same things */
} Estimate;

/* False if the budget is spent. The plan is to be freed either way. */
bool plan_make(Plan *plan, const World *world, Budget *budget);
void plan_free(Plan *plan);

Estimate plan_estimate(const Plan *plan, const World *world);
uint64_t plan_stage(const Plan *plan, const World *world);

#endif
