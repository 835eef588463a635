/* What a key would do if nothing moved but the player and the platforms.
 *
 * Scripts take nearly all of a tick's time, and most moves are never worth making. So the search
 * ranks moves by the player's part of the step, and runs the whole only for the one that it picks.
 */
#ifndef GULCH_SOLVE_PREVIEW_H
#define GULCH_SOLVE_PREVIEW_H

#include "solve/key_choices.h"

/* Zeroed to start. Its world shares memory with the real one, and is only to be read. */
typedef struct {
    World world;
    Latch latch;
    uint64_t aim;     /* of the key */
    double suspicion; /* the highest that any enemy's would be */
    bool is_heard;    /* running */
    LIST(Platform) platforms;
    EventList events;
} Preview;

/* It ends early at a stomp, a gem or an exit, whose effects it cannot know. A throw only costs its
 * pebble. Its status is STATUS_DEAD if the terrain would kill the player. */
void preview_play(Preview *preview, const World *world, const Latch *latch, Action key, int ticks);
void preview_free(Preview *preview);

#endif
