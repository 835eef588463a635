/* The ways that a player and a pebble would fly from a cell, by the game's own step. */
#ifndef GULCH_EDIT_ARCS_H
#define GULCH_EDIT_ARCS_H

#include "sim/world.h"

/* These add the cell of the feet after each tick, up to the landing. `facing` is 1 or -1.
 *
 * The jump is made at a run. On a spring it is the spring's. */
void arcs_jump(const World *world, Cell from, int facing, bool held, CellList *path);

/* `aim` is BUTTON_NEAR, BUTTON_FAR or 0. */
void arcs_pebble(const World *world, Cell from, int facing, Buttons aim, CellList *path);

#endif
