/* Reading a canvas back, for the view's tests. */
#ifndef GULCH_TESTS_PICTURE_H
#define GULCH_TESTS_PICTURE_H

#include "view/canvas.h"

/* Its rows, each ending in "\n". The text lasts until the next call. */
const char *picture_text(const Canvas *canvas);

/* The number of cells with this glyph in this pen. */
int picture_count(const Canvas *canvas, uint32_t glyph, Pen pen);

/* Fails the test unless every cell keeps the promise of view/canvas.h. */
void picture_check(const Canvas *canvas);

#endif
