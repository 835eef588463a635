/* term/clock.h, for gulch-fast. */
#include "fast_clock.h"

#include "term/clock.h"

#include <time.h>

/* Less than the pacer's slack, so that one step cannot make an answer late. */
#define STEP_MS 20

static FastClock *shared(void)
{
    static FastClock *clock;
    if (!clock)
        clock = fast_clock_map();
    return clock;
}

Millis clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Millis)now.tv_sec * 1e3 + (Millis)now.tv_nsec / 1e6 + shared()->skipped_ms;
}

int clock_timeout(Millis deadline)
{
    Millis left = deadline - clock_now();
    if (left > 0 && atomic_exchange(&shared()->test_is_idle, false))
        shared()->skipped_ms += (int)ceil(fmin(left, STEP_MS));
    return clock_now() < deadline;
}
