/* A step to the middle of the next column, which both sets of controls offer. */
#ifndef GULCH_INPUT_STRIDE_H
#define GULCH_INPUT_STRIDE_H

/* Zeroed for standing still. */
typedef struct {
    float left_to_go, last_x;
    signed char direction, ticks;
} Stride;

Stride stride_towards(int direction);

/* The direction to hold in this tick; 0 once the player will coast the rest of the way. */
int stride_tick(Stride *stride, double x);

#endif
