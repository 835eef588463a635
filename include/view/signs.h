/* Shows what a sign says while the player is near it, and for a few seconds more. */
#ifndef GULCH_VIEW_SIGNS_H
#define GULCH_VIEW_SIGNS_H

#include "view/stage.h"

/* "{name}" in a sign reads as `value`. */
typedef struct {
    const char *name, *value;
} Placeholder;

typedef struct {
    const Placeholder *placeholders;
    int count;
    bool latched; /* signs say their latched text, if they have one */
} Wording;

/* Zeroed to start. */
typedef struct {
    int sign; /* an index in the level's */
    int ticks_left;
} Reading;

void signs_tick(Reading *reading, const World *world);
void signs_draw(const Reading *reading, const Stage *stage, const Wording *wording);

/* Adds what the sign says. Braces that name no placeholder stay as they are. */
void signs_word(const Sign *sign, const Wording *wording, Buffer *out);

#endif
