/* The map: its backdrop, its tiles and its platforms.
 *
 * What depends on the tiles alone is drawn into a cache that is larger than the window, and copied
 * from there in each frame, until the window moves out of it or a tile changes. */
#ifndef GULCH_VIEW_SCENERY_H
#define GULCH_VIEW_SCENERY_H

#include "view/backdrop.h"

/* Zeroed for each level. */
typedef struct {
    Roofline roofline;
    Canvas picture; /* the cache; where the sky shows, a mark has no paper */
    Rect window;    /* the cells of the map that the picture has */
    LightMap light_map;
    LIST(Cell) props; /* flags and doors, which are not in the picture */
    uint64_t terrain_hash;
    bool shaded, lean; /* as the picture was drawn */
} Scenery;

/* Fills the canvas, and gives the stage a light map in which nothing is marked. The skyline is
 * moved `drift` columns to the left. */
void scenery_draw(Scenery *scenery, Stage *stage, int drift);

/* Draws again the tiles that cones have covered, brightens the floors that are lit, and adds the
 * flags, doors and platforms. */
void scenery_draw_over_cones(const Scenery *scenery, const Stage *stage);

void scenery_free(Scenery *scenery);

#endif
