#include "screens/play/ticker.h"

#include "base/buttons.h"

#define TICK_MS (1000.0 / TICKS_PER_SECOND)

int ticker_take(Ticker *ticker, Millis now, int speed_percent)
{
    Millis period = TICK_MS * FULL_SPEED / speed_percent,
           horizon = ticker->hurried ? now + TICK_MS : now;
    if (now - ticker->next > TICKER_MAX_CATCH_UP_MS)
        ticker->next = now - TICKER_MAX_CATCH_UP_MS;
    int due = 0;
    for (; ticker->next <= horizon; ticker->next += period)
        due++;
    if (due)
        ticker->hurried = false;
    return due;
}

Millis ticker_frame_time(const Ticker *ticker, int ticks)
{
    return ticker->next + (ticker->hurried ? -1 : ticks - 1) * TICK_MS;
}
