/* Still pictures that fill the canvas. */
#ifndef GULCH_VIEW_POSTER_H
#define GULCH_VIEW_POSTER_H

#include "sim/level.h"
#include "view/menu.h"

/* A landscape, to go behind a menu. */
void poster_backdrop(Canvas *canvas, Theme theme);

/* The logo over the canyon, and the menu in the gulch below, where it scrolls if it is long. */
void poster_title(Canvas *canvas, const Menu *menu);

/* A landscape with the thief and a guard on its cliffs, and the menu in its sky. */
void poster_story(Canvas *canvas, Theme theme, const Menu *menu);

/* Whether a text is whole in poster_story and poster_ending, on the smallest canvas. */
bool poster_fits_story(const char *text);

/* The ride into the sunset, and the menu. */
void poster_ending(Canvas *canvas, const Menu *menu);

/* Says what size is needed, on a canvas of any size. */
void poster_too_small(Canvas *canvas);

#endif
