/* The debug overlay: what one enemy is doing and why, and what all scripts have in common. */
#ifndef GULCH_VIEW_OVERLAY_H
#define GULCH_VIEW_OVERLAY_H

#include "view/stage.h"

enum { OVERLAY_MOST_LINES = 16 };

/* What the view cannot read from the world itself. */
typedef struct {
    const Enemy *focus;                    /* or NULL */
    const char *vars;                      /* the focus's, or NULL */
    const char *lines[OVERLAY_MOST_LINES]; /* of the panel; the first matter most */
    int line_count;
} Inspection;

/* The panel in the bottom corner; the focus's path, steering and note; the others' ids. */
void overlay_draw(const Stage *stage, const Inspection *inspection);

#endif
