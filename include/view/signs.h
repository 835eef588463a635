/* Shows what a sign says while the player is near it, and for a few seconds more. */
#ifndef GULCH_VIEW_SIGNS_H
#define GULCH_VIEW_SIGNS_H

#include "view/stage.h"

/* Zeroed to start. */
typedef struct {
    int sign; /* an index in the level's */
    int ticks_left;
} Reading;

void signs_tick(Reading *reading, const World *world);
void signs_draw(const Reading *reading, const Stage *stage);

#endif
