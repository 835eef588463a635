/* What lies behind the map: bands of colour, stars, clouds and a skyline.
 *
 * It is fixed to the screen and not to the map, so turning a page sends none of it again. */
#ifndef GULCH_VIEW_SKY_H
#define GULCH_VIEW_SKY_H

#include "sim/level.h"
#include "view/canvas.h"

/* Fills the canvas. The skyline is moved `drift` columns to the left. */
void sky_draw(Canvas *canvas, Theme theme, int drift, bool outlined);

/* Fills the canvas for a dark level: only the stars and the emblem show. */
void sky_draw_night(Canvas *canvas, Theme theme);

/* The row on which the skyline stands. */
int sky_horizon(int rows);

/* The rows of a canvas that has its horizon there. */
int sky_rows(int horizon);

#endif
