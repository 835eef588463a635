/* What stands still: the back wall, the ornaments and the land.
 *
 * It is drawn for more than the window, and copied from there in each frame, until the window
 * moves out of that or a tile changes. */
#ifndef GULCH_VIEW_SCENERY_H
#define GULCH_VIEW_SCENERY_H

#include "view/backdrop.h"

/* Zeroed for each level. */
typedef struct {
    Roofline roofline;
    Canvas picture; /* where the sky shows, a mark has no paper */
    Rect window;    /* that it shows */
    Survey survey;
    uint64_t source; /* a hash of what it was drawn from */
} Scenery;

/* Fills the canvas, and gives the stage a survey in which nothing is marked. The skyline is moved
 * `drift` columns to the left. */
void scenery_draw(Scenery *scenery, Stage *stage, int drift);

/* Draws the land again wherever the survey is marked, and brightens the floors that are lit. */
void scenery_draw_over_cones(const Scenery *scenery, const Stage *stage);

void scenery_free(Scenery *scenery);

#endif
