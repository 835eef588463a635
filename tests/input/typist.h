/* A player at a keyboard, whose keys go through the controls into a real world. */
#ifndef GULCH_TESTS_TYPIST_H
#define GULCH_TESTS_TYPIST_H

#include "input/controls.h"
#include "sim/world.h"

typedef struct {
    World *world;
    Controls controls;
    Millis now;
    int ticks, jumps; /* so far, those off walls too */
    double highest;   /* the least y so far */
} Typist;

Typist typist_open(const char *level, Scheme scheme);
void typist_close(Typist *typist);

/* Each of these takes a key of the default keymap. */
void typist_send(Typist *typist, Key key, Motion motion);
void typist_tap(Typist *typist, Key key);

/* As a plain terminal sends it: once, then after `delay` so many more times, `gap` apart. */
void typist_hold(Typist *typist, Key key, Millis delay, int repeats, Millis gap);

void typist_wait(Typist *typist, Millis time);

/* Runs one tick, and returns its buttons. */
Buttons typist_tick(Typist *typist);

Vec typist_position(const Typist *typist);

/* The direction held in the last tick. */
int typist_direction(const Typist *typist);

#endif
