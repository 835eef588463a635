/* The meters that scripts show, side by side at the top of the scene.
 *
 * When they are many, bars and labels shrink; those that still do not fit are counted. */
#ifndef GULCH_VIEW_METERS_H
#define GULCH_VIEW_METERS_H

#include "view/stage.h"

/* Returns the number of rows that they took. */
int meters_draw(const Stage *stage);

#endif
