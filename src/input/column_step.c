#include "input/column_step.h"

#include <math.h>

#define COASTING_TICKS 2.5F /* friction leaves about this many ticks' worth of travel */

enum { MOST_TICKS = 20 }; /* by then something is in the way */

ColumnStep column_step_towards(int direction)
{
    return (ColumnStep){.direction = (signed char)direction};
}

int column_step_tick(ColumnStep *step, double x)
{
    if (!step->direction)
        return 0;
    if (!step->ticks) {
        step->left_to_go = (float)fabs(floor(x) + 0.5 + step->direction - x);
        step->last_x = (float)x;
    }
    float moved = ((float)x - step->last_x) * (float)step->direction;
    step->left_to_go -= moved;
    step->last_x = (float)x;
    if (step->left_to_go <= moved * COASTING_TICKS || step->ticks++ == MOST_TICKS)
        *step = (ColumnStep){0};
    return step->direction;
}
