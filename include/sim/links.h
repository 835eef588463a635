/* The moves that lead from one cell to the next, for the path finder. */
#ifndef GULCH_SIM_LINKS_H
#define GULCH_SIM_LINKS_H

#include "sim/paths.h"

enum { LINKS_MAX = 16 };

typedef struct {
    Step step;
    float cost; /* never less than the distance covered on x, or for a flyer on both axes */
} Link;

/* The terrain as paths see it: crumbling rock is always there, and the only platforms are the
 * parked ones. */
Terrain links_terrain(const Terrain *terrain);

/* Whether there is something to stand on at the top of the box. */
bool links_floor(const Terrain *terrain, Box below);

/* Whether the traveller fits with its feet in the cell and, unless it flies, stands there. */
bool links_can_stop(const Terrain *terrain, const Traveller *traveller, Cell cell);

/* The cell on this row nearest to a body at `feet`, within its own width. */
bool links_stop_near(const Terrain *terrain, const Traveller *traveller, Vec feet, Cell *cell);

int links_from(const Terrain *terrain, const Traveller *traveller, Cell from,
               Link links[LINKS_MAX]);

#endif
