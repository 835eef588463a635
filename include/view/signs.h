/* Shows what a sign says while the player is near it, and for a few seconds more.
 *
 * It stays for at least a second and 50 ms a character, beside the next if the player runs on. */
#ifndef GULCH_VIEW_SIGNS_H
#define GULCH_VIEW_SIGNS_H

#include "view/stage.h"

enum { SIGNS_AT_ONCE = 4 };

typedef struct {
    int sign;      /* an index in the level's */
    int age, away; /* ticks since the player came to it, and since they left */
} ShownSign;

/* The signs that are on show. Zeroed to start. */
typedef struct {
    ShownSign items[SIGNS_AT_ONCE]; /* oldest first */
    int count;
} ShownSigns;

void signs_tick(ShownSigns *signs, const World *world);

/* Forgets signs that have had their time. For a player who is looking about, a sign shows no longer
 * than it must. */
void signs_draw(ShownSigns *signs, const Stage *stage, bool looking);

#endif
