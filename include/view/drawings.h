/* What scripts draw: lines and texts on the map, and meters above it. */
#ifndef GULCH_VIEW_DRAWINGS_H
#define GULCH_VIEW_DRAWINGS_H

#include "view/stage.h"

/* The lines and texts. What is out of the window costs nothing. */
void drawings_draw(const Stage *stage);

/* The meters, side by side at the top of the stage.
 * When they are many, bars and labels shrink; those that still do not fit are counted. */
void drawings_draw_meters(const Stage *stage);

/* The rows that they take. */
int drawings_meter_rows(const Stage *stage);

#endif
