/* The lines and texts that scripts draw on the map. What is out of the window costs nothing. */
#ifndef GULCH_VIEW_DRAWINGS_H
#define GULCH_VIEW_DRAWINGS_H

#include "view/stage.h"

void drawings_draw(const Stage *stage);

#endif
