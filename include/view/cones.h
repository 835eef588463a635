/* What enemies can see, as dots. A dot is only ever in a cell whose centre the enemy sees. */
#ifndef GULCH_VIEW_CONES_H
#define GULCH_VIEW_CONES_H

#include "view/stage.h"

void cones_draw(const Stage *stage);

#endif
