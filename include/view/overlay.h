/* The debug overlay: what each enemy in view is doing, and why. */
#ifndef GULCH_VIEW_OVERLAY_H
#define GULCH_VIEW_OVERLAY_H

#include "view/stage.h"

/* Paths and steering, which go behind the figures. */
void overlay_draw_plans(const Stage *stage);

/* Above each enemy: its id, kind and state, its last transition, and what it last printed. */
void overlay_draw_notes(const Stage *stage);

#endif
