/* The map as it is now. */
#ifndef GULCH_VIEW_LAND_H
#define GULCH_VIEW_LAND_H

#include "view/stage.h"

/* Tiles, flags, doors, signposts and platforms. */
void land_draw(const Stage *stage);

#endif
