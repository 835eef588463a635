/* The theme's plants, props and hangings: thin lines, close to the colour of what is behind. */
#ifndef GULCH_VIEW_ORNAMENTS_H
#define GULCH_VIEW_ORNAMENTS_H

#include "view/stage.h"

/* `roofs` has the first row of each column that is indoors. */
void ornaments_draw(const Stage *stage, const int16_t *roofs);

#endif
