#include "term/throttle.h"

#include "base/vec.h"

#define EVENT_MS 3   /* a typist and a terminal together cause a read or a key no more often */
#define BURST_MS 300 /* but for so much at once, as after a hiccup on the line */
#define REST_PER_WORK 29
#define LONGEST_REST_MS 1000

void throttle_count_key(Throttle *throttle, Millis now)
{
    throttle->typed_by = lesser(greater(throttle->typed_by, now) + EVENT_MS, now + 2 * BURST_MS);
}

void throttle_count_read(Throttle *throttle, Millis now)
{
    throttle_count_key(throttle, now);
    throttle->read_at = now;
    throttle->working = true;
}

Millis throttle_next_read(Throttle *throttle, Millis now)
{
    if (throttle->working && throttle->typed_by > throttle->read_at + BURST_MS)
        throttle->rest_end =
            now + lesser(REST_PER_WORK * (now - throttle->read_at), LONGEST_REST_MS);
    throttle->working = false;
    return throttle->rest_end;
}
