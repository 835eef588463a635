/* The goals of a level in order, and an estimate of what any state has left to do.
 *
 * It only guides the search. A run that does things in another order wins all the same. What
 * scripts wait for can only be guessed, so each attempt at a level has a plan that guesses
 * differently. */
#ifndef GULCH_SOLVE_PLAN_H
#define GULCH_SOLVE_PLAN_H

#include "base/table.h"
#include "solve/goal.h"
#include "solve/solve.h"

/* What a plan is made from. All of it must outlast the plan. */
typedef struct {
    const SolveOptions *options;
    Routes *routes;
    Budget *budget;
    int attempt;    /* from 0 */
    Table setbacks; /* for each goal_id, how many attempts got stuck on the way to it */
} PlanInputs;

typedef struct {
    const PlanInputs *inputs;
    GoalList goals;
    SignalSet shut; /* at the start */
    SignalSet
        locked; /* of those gates, the ones that nobody seems to keep, or that must stay shut */
    SignalSet needed; /* and the ones that it means to open */

    /* While it is being made. */
    int examined, measured; /* goals whose needs are known, and whose lengths are */
    Length *lengths;
} Plan;

typedef struct {
    double cost;    /* in cells of route */
    uint64_t stage; /* equal for states that have done the same things */
    uint64_t goal;  /* the goal_id of the one that is next */
} Estimate;

/* A plan is made in steps, with the world at its start. plan_work makes one, and says whether there
 * are more; a step is a trial of the routes. The plan is of no use if the budget is spent. */
Plan plan_open(const PlanInputs *inputs, const World *world);
bool plan_work(Plan *plan, const World *world);
void plan_close(Plan *plan);

uint64_t plan_stage(const Plan *plan, const World *world);
Estimate plan_estimate(const Plan *plan, const World *world);

#endif
