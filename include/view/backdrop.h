/* What is behind the map: sky in the open, a back wall under a roof, and ornaments.
 *
 * A roof is rock of some width. A hole in it lets no sky in, and a small island makes no roof. */
#ifndef GULCH_VIEW_BACKDROP_H
#define GULCH_VIEW_BACKDROP_H

#include "view/stage.h"

/* Zeroed for each level. It goes by the level's own tiles, so no wall comes or goes in play. */
typedef struct {
    bool known;
    int16_t rows[LEVEL_MAX_COLUMNS]; /* the first of each column that has a wall behind it */
} Roofline;

/* Draws the back wall and the theme's ornaments, and leaves the paper alone where the sky shows. */
void backdrop_draw_wall(const Stage *stage, Roofline *roofline);

/* Fills the canvas with sky if any shows, and returns in how many rows it does. The skyline is
 * moved `drift` columns to the left. backdrop_draw_wall must have worked out the roofline. */
int backdrop_draw_sky(const Stage *stage, const Roofline *roofline, int drift);

#endif
