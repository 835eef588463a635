/* A player at a keyboard, whose keys go through the controls into a real world. */
#ifndef GULCH_TESTS_HANDS_H
#define GULCH_TESTS_HANDS_H

#include "input/controls.h"
#include "sim/world.h"

typedef struct {
    World *world;
    Controls controls;
    Millis now;
    int ticks, jumps; /* so far, those off walls too */
    double highest;   /* the least y so far */
} Hands;

Hands hands_open(const char *level, Scheme scheme);
void hands_close(Hands *hands);

/* Each of these takes a key of the default keymap. */
void hands_send(Hands *hands, Key key, Motion motion);
void hands_tap(Hands *hands, Key key);

/* As a plain terminal sends it: once, then after `delay` so many more times, `gap` apart. */
void hands_hold(Hands *hands, Key key, Millis delay, int repeats, Millis gap);

void hands_wait(Hands *hands, Millis time);

/* Runs one tick, and returns its buttons. */
Buttons hands_tick(Hands *hands);

Vec hands_position(const Hands *hands);

/* The direction held in the last tick. */
int hands_direction(const Hands *hands);

#endif
