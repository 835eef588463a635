/* Draws a draft: its rooms, and the landings, stairs, gates and signs between them. */
#ifndef GULCH_HEIST_BUILDING_H
#define GULCH_HEIST_BUILDING_H

#include "heist/draft.h"

Sheet building_draw(const Draft *draft);

#endif
