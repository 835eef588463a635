/* Distances along the way that a player can go, with a cache of the floods that measured them. */
#ifndef GULCH_SOLVE_ROUTES_H
#define GULCH_SOLVE_ROUTES_H

#include "solve/budget.h"
#include "solve/flood.h"

typedef struct Routes Routes;

/* NULL if the budget has no room for a level of this size. */
Routes *routes_create(const World *world, Budget *budget);
void routes_destroy(Routes *routes);

const Chart *routes_chart(const Routes *routes);

/* The lengths to one destination. */
typedef struct {
    const Routes *routes;
    const Length *lengths; /* NULL once the budget is spent, or a trial has failed */
} Distances;

/* The distances last until the next call. */
Distances routes_to(Routes *routes, Destination destination);

/* A flood is too long for one call of search_work. So what needs some is first done as a trial, in
 * which routes_to only starts the first that is missing. routes_end_trial says whether none was. If
 * one was, the results are worthless: call routes_work until it is false, and try again. */
void routes_begin_trial(Routes *routes);
bool routes_end_trial(Routes *routes);
bool routes_work(Routes *routes);

/* LENGTH_NONE if there is no room in the cell, or rock is in the way. */
int distance_at(Distances distances, Cell cell, int phase);

/* Like distance_at, but a neighbour stands in for a cell with no room: a real body can graze
 * spikes. */
int distance_near(Distances distances, Cell cell, int phase);
int distance_from(Distances distances, const Player *player);

#endif
