/* The player, the ghost, enemies, shots and pebbles. */
#ifndef GULCH_VIEW_FIGURES_H
#define GULCH_VIEW_FIGURES_H

#include "view/stage.h"

/* `ghost` may be NULL. */
void figures_draw(const Stage *stage, const Player *ghost);

/* The cell above the middle of the enemy's sprite. */
Cell figures_overhead(const Enemy *enemy);

#endif
