/* The lines above and below the scene. Any string may be NULL. */
#ifndef GULCH_VIEW_HUD_H
#define GULCH_VIEW_HUD_H

#include "sim/world.h"
#include "view/label.h"

/* On a narrower canvas, the bottom line has no room to spare. */
enum { HUD_ROOMY_COLUMNS = 72 };

typedef struct {
    int number;        /* of the level in its campaign, or 0 */
    int best_ticks;    /* or 0 */
    const char *badge; /* a word or two on the top line, such as "assist" */
    const char *keys;  /* the bottom line; if it is too long, whole parts go, three spaces apart,
                        * from the last but one backwards */
    const char *throw_key; /* is named beside the pebbles */
    const char *aim_key;   /* is named before that, and leaves the keys half of the line */
    const char *notice;    /* takes the keys' place, and more rows if it needs them */
    bool notice_is_error;
    bool sneaking;
} Hud;

void hud_draw(Canvas *canvas, const World *world, const Hud *hud);

/* The level's par as a time, with tenths only if it has any. */
TimeText hud_par(const Level *level);

#endif
