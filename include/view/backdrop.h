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

/* With its ornaments. It leaves the paper alone where the sky shows. */
void backdrop_draw_wall(const Stage *stage, Roofline *roofline);

/* Returns in how many rows it shows, and fills the canvas unless that is none. The skyline is moved
 * `drift` columns to the left. The wall has been drawn before, on some canvas. */
int backdrop_draw_sky(const Stage *stage, const Roofline *roofline, int drift);

#endif
