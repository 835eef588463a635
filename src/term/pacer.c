#include "term/pacer.h"

#include "base/vec.h"

#include <limits.h>

#define PERIOD_MS 10000 /* a round trip is forgotten after two, for routes do change */
#define FENCE_INTERVAL_MS 1000

/* A link is poor once frames were withheld in 5 of 8 half seconds, which one hiccup cannot do. */
#define SLOT_MS 500
#define SLOTS 8
#define BAD_SLOTS_OF_POOR_LINK 5

/* The bytes that may be on their way over a poor link. This keeps 56 kbit/s busy, and the queue
 * short. */
#define BYTES_PER_MS_OF_ROUND_TRIP 8
#define FEWEST_BYTES_IN_FLIGHT 650

Millis pacer_round_trip(const Pacer *pacer)
{
    return pacer->measured ? lesser(pacer->shortest[0], pacer->shortest[1]) : INFINITY;
}

static bool is_waiting(const Pacer *pacer)
{
    return pacer->state == PACER_PACING && pacer->count > 0;
}

void pacer_spend(Pacer *pacer, int bytes)
{
    pacer->bytes[(pacer->oldest + pacer->count - 1) % PACER_MOST_FRAMES] = bytes;
}

int pacer_room(const Pacer *pacer)
{
    if (!pacer->poor || pacer->state != PACER_PACING)
        return INT_MAX;
    int room = int_max(int_round(pacer_round_trip(pacer) * BYTES_PER_MS_OF_ROUND_TRIP),
                       FEWEST_BYTES_IN_FLIGHT);
    for (int i = 0; i < pacer->count; i++)
        room -= pacer->bytes[(pacer->oldest + i) % PACER_MOST_FRAMES];
    return room;
}

bool pacer_is_behind(const Pacer *pacer, Millis now)
{
    return is_waiting(pacer) &&
           (pacer->count == PACER_MOST_FRAMES || pacer_room(pacer) <= 0 ||
            now - pacer->asked[pacer->oldest] > pacer_round_trip(pacer) + PACER_SLACK_MS);
}

static void note_refusal(Pacer *pacer, Millis now)
{
    int64_t slot = (int64_t)(now / SLOT_MS), passed = slot - pacer->slot;
    pacer->bad_slots = (passed < SLOTS ? pacer->bad_slots << passed : 0) | 1;
    pacer->slot = slot;
    int bad = 0;
    for (int i = 0; i < SLOTS; i++)
        bad += (int)(pacer->bad_slots >> i & 1);
    pacer->poor |= bad >= BAD_SLOTS_OF_POOR_LINK;
}

bool pacer_admit(Pacer *pacer, Millis now)
{
    bool behind = pacer_is_behind(pacer, now);
    if (behind)
        note_refusal(pacer, now);
    return !behind;
}

Query pacer_ask(Pacer *pacer, Millis now)
{
    if (pacer->state == PACER_OUT_OF_SYNC) {
        if (now < pacer->fence_due)
            return QUERY_NONE;
        pacer->fence_due = now + FENCE_INTERVAL_MS;
        return QUERY_FENCE;
    }
    if (pacer->count == (pacer->state == PACER_UNTRIED ? 1 : PACER_MOST_FRAMES))
        return QUERY_NONE;
    pacer->asked[(pacer->oldest + pacer->count++) % PACER_MOST_FRAMES] = now;
    return QUERY_STATUS;
}

static void measure(Pacer *pacer, Millis round_trip, Millis now)
{
    if (!pacer->measured || now >= pacer->period_end) {
        pacer->shortest[1] = pacer->measured ? pacer->shortest[0] : round_trip;
        pacer->shortest[0] = round_trip;
        pacer->period_end = now + PERIOD_MS;
    }
    pacer->shortest[0] = lesser(pacer->shortest[0], round_trip);
    pacer->measured = true;
}

void pacer_acknowledge(Pacer *pacer, Millis now)
{
    if (!pacer->count)
        return;
    measure(pacer, now - pacer->asked[pacer->oldest], now);
    pacer->oldest = (pacer->oldest + 1) % PACER_MOST_FRAMES;
    pacer->count--;
    pacer->state = PACER_PACING;
}

void pacer_pass_fence(Pacer *pacer)
{
    if (pacer->state == PACER_OUT_OF_SYNC)
        pacer->state = PACER_UNTRIED;
}

Millis pacer_stall_time(const Pacer *pacer)
{
    if (!is_waiting(pacer))
        return INFINITY;
    return pacer->asked[pacer->oldest] + pacer_round_trip(pacer) + PACER_STALL_MS;
}

void pacer_give_up(Pacer *pacer)
{
    pacer->state = PACER_OUT_OF_SYNC;
    pacer->count = 0;
    pacer->fence_due = -INFINITY;
}

/* For the throttle. */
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
