#include "input/stride.h"

#include <math.h>

#define COASTING_TICKS 2.5F /* friction leaves about this many ticks' worth of travel */

enum { MOST_TICKS = 20 }; /* by then something is in the way */

Stride stride_towards(int direction)
{
    return (Stride){.direction = (signed char)direction};
}

int stride_tick(Stride *stride, double x)
{
    if (!stride->direction)
        return 0;
    if (!stride->ticks) {
        stride->left_to_go = (float)fabs(floor(x) + 0.5 + stride->direction - x);
        stride->last_x = (float)x;
    }
    float moved = ((float)x - stride->last_x) * (float)stride->direction;
    stride->left_to_go -= moved;
    stride->last_x = (float)x;
    if (stride->left_to_go <= moved * COASTING_TICKS || stride->ticks++ == MOST_TICKS)
        *stride = (Stride){0};
    return stride->direction;
}
