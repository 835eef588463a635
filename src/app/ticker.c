#include "app/ticker.h"

#include "base/buttons.h"

int ticker_take(Ticker *ticker, Millis now, int speed_percent)
{
    Millis period = 1000.0 / TICKS_PER_SECOND * 100 / speed_percent;
    if (now - ticker->next > TICKER_MAX_CATCH_UP_MS)
        ticker->next = now - TICKER_MAX_CATCH_UP_MS;
    int due = 0;
    for (; ticker->next <= now; ticker->next += period)
        due++;
    return due;
}
