/* Gathers what the debug overlay shows of a run, and chooses the enemy that it is about. */
#ifndef GULCH_SCREENS_PLAY_INSPECTOR_H
#define GULCH_SCREENS_PLAY_INSPECTOR_H

#include "run/run.h"
#include "view/overlay.h"

enum { INSPECTOR_MESSAGES = 3, INSPECTOR_NOISES = 2 };

/* Zeroed to start. */
typedef struct {
    int focus; /* an enemy's id, or 0 */
    struct {
        int tick;
        Buffer text;
    } messages[INSPECTOR_MESSAGES]; /* oldest first */
    int message_count;
    struct {
        int tick;
        Noise noise;
    } noises[INSPECTOR_NOISES]; /* oldest first */
    int noise_count;
    Buffer vars, lines[OVERLAY_MOST_LINES];
    Inspection inspection;
} Inspector;

/* Call after every step: a message or a noise lasts for only one. */
void inspector_tick(Inspector *inspector, const Run *run);

/* Moves the focus to the next enemy in the window, in order of id and round again. */
void inspector_next(Inspector *inspector, const World *world, Rect window);

/* The focus stays for as long as it is in the window, and then goes to the enemy nearest the
 * player. The result lasts until the next call or step. */
const Inspection *inspector_look(Inspector *inspector, const Run *run, Rect window,
                                 const char *next_key);

/* Leaves it zeroed. */
void inspector_free(Inspector *inspector);

#endif
