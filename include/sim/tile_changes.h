/* Tiles that change: gems, crumbling rock, and what scripts write. */
#ifndef GULCH_SIM_TILE_CHANGES_H
#define GULCH_SIM_TILE_CHANGES_H

#include "sim/world.h"

/* Changes a tile for the enemy `by`. False outside the map, where rock would bury a body, and for a
 * gem too many. */
bool tiles_set(World *world, Cell cell, Tile tile, int by);

void gem_collect(World *world, Cell cell);

/* Takes a gem that was collected in an earlier life off the map. */
void gem_withhold(World *world, int index, int collected);

/* Cracks the rock under the player, breaks it and grows it back. */
void tiles_crumble(World *world);

#endif
