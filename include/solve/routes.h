/* Distances along the way that a player can go, with a cache of the floods that measured them. */
#ifndef GULCH_SOLVE_ROUTES_H
#define GULCH_SOLVE_ROUTES_H

#include "solve/flood.h"

typedef struct Routes Routes;

/* NULL if the budget has no room for a level of this size. */
Routes *routes_create(const World *world, Budget *budget);
void routes_destroy(Routes *routes);

const Chart *routes_chart(const Routes *routes);

/* The lengths to one destination. */
typedef struct {
    const Routes *routes;
    const Length *lengths; /* NULL once the budget is spent */
} Distances;

/* The distances last until the next call. */
Distances routes_to(Routes *routes, Destination destination);

/* LENGTH_NONE if there is no room in the cell, or rock is in the way. */
int distance_at(Distances distances, Cell cell, int phase);

/* Like distance_at, but a neighbour stands in for a cell with no room: a real body can graze
 * spikes. */
int distance_near(Distances distances, Cell cell, int phase);
int distance_from(Distances distances, const Player *player);

#endif
