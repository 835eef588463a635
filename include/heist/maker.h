/* Makes a heist from a seed, in steps, so that a screen can do it and stay alive.
 *
 * A heist that comes out has been won by the solver: unseen, with the latched controls and with no
 * blind jump. The same order and rooms give the same text on every machine. */
#ifndef GULCH_HEIST_MAKER_H
#define GULCH_HEIST_MAKER_H

#include "data/replay.h"
#include "heist/order.h"

typedef struct Maker Maker;

/* The order is copied, but its list of folders must outlast the maker. */
Maker *maker_open(const HeistOrder *order);

/* Works for a moment, and says whether there is more to do. */
bool maker_work(Maker *maker);

/* From 0 to 1. It never goes back. */
double maker_progress(const Maker *maker);

/* Once the work is done, hands over the heist: the level's text, its scripts, and the proof as the
 * tape. The player's own scripts play no part. It fails only if rooms are missing or at fault. */
bool maker_take(Maker *maker, Replay *heist, Error *error);

/* At any point. NULL is allowed. */
void maker_close(Maker *maker);

#endif
