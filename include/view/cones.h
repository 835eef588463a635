/* Where light falls and what enemies can see.
 *
 * A cell is lit, or in a cone, if its centre is. In a dark level a cone has only the cells in which
 * the player would be seen: those close by, and those that are lit. No cone covers grass. */
#ifndef GULCH_VIEW_CONES_H
#define GULCH_VIEW_CONES_H

#include "view/stage.h"

/* Marks light and sight on the stage's light map, and shows them. Light is a tint, where there is
 * shading. A cone has its mood's glyph in every cell, from its apex to its edge. */
void cones_draw(const Stage *stage);

#endif
