/* Says when ticks are due. Speed changes the rate of ticks, and never their length. */
#ifndef GULCH_SCREENS_PLAY_TICKER_H
#define GULCH_SCREENS_PLAY_TICKER_H

#include "input/key.h"

/* After a longer delay than this the game loses time, so that the player does not lose control. */
#define TICKER_MAX_CATCH_UP_MS 100

typedef struct {
    Millis next;
    bool hurried; /* set after a key: the next tick may run early, so that its answer shows at once
                   */
} Ticker;

/* The number of ticks that are due, which it counts as done. */
int ticker_take(Ticker *ticker, Millis now, int speed_percent);

/* When to wake for a frame that is so many ticks of full speed away, unless it is hurried. */
Millis ticker_frame_time(const Ticker *ticker, int ticks);

#endif
