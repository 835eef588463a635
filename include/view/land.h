/* The map as it is now, in the two layers that have the cones between them. */
#ifndef GULCH_VIEW_LAND_H
#define GULCH_VIEW_LAND_H

#include "view/stage.h"

/* Plants, where shading keeps them in the background; otherwise the lines that stand in for it. */
void land_draw_scenery(const Stage *stage);

/* Tiles, flags, doors, signposts and platforms. */
void land_draw(const Stage *stage);

#endif
