/* What the player's keys would do, and where those are whom the view has left out. */
#ifndef GULCH_VIEW_AIDS_H
#define GULCH_VIEW_AIDS_H

#include "view/stage.h"

/* Where a throw would land, and what it would hit on the way. It goes behind the figures. */
void aids_draw_aim(const Stage *stage);

/* The key and the prompt, under whatever `use` would reach; or else a word under a shut exit. */
void aids_draw_prompt(const Stage *stage);

/* A pointer at the edge of the window, if the player is beyond it. */
void aids_draw_pointer(const Stage *stage);

/* A pointer at the edge to each enemy beyond it who sees or suspects the player. */
void aids_draw_watchers(const Stage *stage);

#endif
