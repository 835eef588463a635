/* The map as it is now. */
#ifndef GULCH_VIEW_LAND_H
#define GULCH_VIEW_LAND_H

#include "view/stage.h"

/* Tiles, flags, doors and signposts, as they are where no light falls. */
void land_draw(const Stage *stage);

void land_draw_platforms(const Stage *stage);

#endif
