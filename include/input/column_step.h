/* A step to the middle of the next column, which both sets of controls offer. */
#ifndef GULCH_INPUT_COLUMN_STEP_H
#define GULCH_INPUT_COLUMN_STEP_H

/* Zeroed for standing still. */
typedef struct {
    float left_to_go, last_x;
    signed char direction, ticks;
} ColumnStep;

ColumnStep column_step_towards(int direction);

/* The direction to hold in this tick; 0 once the player will coast the rest of the way. */
int column_step_tick(ColumnStep *step, double x);

#endif
