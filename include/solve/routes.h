/* Distances along the way that a player can go, with a cache of the floods that measured them. */
#ifndef GULCH_SOLVE_ROUTES_H
#define GULCH_SOLVE_ROUTES_H

#include "solve/flood.h"

typedef struct Routes Routes;

/* NULL if the budget has no room for a level of this size. */
Routes *routes_create(const World *world, Budget *budget);
void routes_destroy(Routes *routes);

const Chart *routes_chart(const Routes *routes);

/* LENGTH_NONE if rock is in the way, or the budget is spent. */
int routes_from_cell(Routes *routes, Cell cell, Destination destination);
int routes_from_player(Routes *routes, const Player *player, Destination destination);

#endif
