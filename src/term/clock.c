#include "term/clock.h"

#include <limits.h>
#include <time.h>

Millis clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Millis)now.tv_sec * 1e3 + (Millis)now.tv_nsec / 1e6;
}

int clock_timeout(Millis deadline)
{
    if (isinf(deadline) && deadline > 0)
        return -1;
    return (int)fmin(fmax(ceil(deadline - clock_now()), 0), INT_MAX);
}
