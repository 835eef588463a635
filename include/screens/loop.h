/* The one event loop, and its stack of screens. Only the screen on top is called.
 *
 * Each time round, the loop calls `tick`, then `draw`, then sleeps, and calls `key` if that is what
 * woke it. No screen may block. Long work is done a slice at a time, by a tick that asks to be
 * woken at once.
 *
 * A screen knows the screens that it pushes, and never the one that pushed it. To answer, it writes
 * to a place that it was given and pops itself; the one below reads that in its next tick. */
#ifndef GULCH_SCREENS_LOOP_H
#define GULCH_SCREENS_LOOP_H

#include "screens/ui.h"

/* So much work between two looks at the keys goes unnoticed. */
#define LOOP_SLICE_MS 10

typedef struct {
    Keystroke stroke;
    Action action;
} KeyEvent;

/* What has happened since the last tick. */
typedef struct {
    bool uncovered;   /* the screen has just come to the top */
    bool interrupted; /* the player cannot see or steer the game just now */
    bool more_keys;   /* are waiting, and another tick follows them, so work can be put off */
    bool stalled;     /* it was the link that interrupted, and nothing that the player did */
} Wake;

/* What a screen wants of the loop until its next tick. A key always wakes it. */
typedef struct {
    Millis deadline;            /* on clock_now, or CLOCK_NEVER */
    struct pollfd *descriptors; /* the screen's own, whose `revents` are for the next tick */
    int descriptor_count;
    bool playing;   /* it takes releases too, and a loss of focus interrupts it */
    bool unchanged; /* there is no need to draw */
} Wait;

#define WAIT_UNTIL(time) ((Wait){.deadline = (time)})
#define WAIT_FOR_KEY WAIT_UNTIL(CLOCK_NEVER)
#define WAIT_NO_TIME WAIT_UNTIL(0)

/* Any function may be NULL. */
typedef struct {
    void (*key)(void *state, KeyEvent key);
    Wait (*tick)(void *state, Wake wake);
    void (*draw)(void *state, Canvas *canvas);
    void (*close)(void *state); /* frees what the state owns; also called on quitting */
    bool any_size;              /* it is drawn even on a terminal that is too small for the game */
    /* Only a screen that has this takes the mouse from the terminal. */
    void (*mouse)(void *state, Mouse mouse);
    bool keeps_ctrl_z; /* which otherwise suspends the game */
} ScreenType;

/* Puts a screen on top, and returns its state: `size` zeroed bytes, which the loop will free. */
void *loop_push(Ui *ui, const ScreenType *type, size_t size);

/* Ends the screen that is on top. It is closed once its function has returned, and whatever it
 * goes on to push has ended. */
void loop_pop(Ui *ui);

/* Returns when the last screen has been closed. */
void loop_run(Ui *ui);

#endif
