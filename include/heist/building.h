/* Draws a draft: its rooms, and the landings, stairs, gates and signs between them. */
#ifndef GULCH_HEIST_BUILDING_H
#define GULCH_HEIST_BUILDING_H

#include "heist/draft.h"

/* A legend has only so many letters, so this thins the draft until it fits, if it can. */
Sheet building_draw(Draft *draft);

#endif
