/* Each player's first try at a daily heist, which alone can rank. It is stored before the level is
 * shown, so whatever ends the visit, there is no second. One that is left can be taken up again.
 *
 * Call these inside a transaction. */
#ifndef GULCH_ARCADE_FIRST_TRY_H
#define GULCH_ARCADE_FIRST_TRY_H

#include "arcade/daily.h"

/* The database holds these numbers. */
typedef enum { FIRST_TRY_UNUSED, FIRST_TRY_PLAYING, FIRST_TRY_LEFT, FIRST_TRY_OVER } FirstTryState;

typedef struct {
    FirstTryState state;
    int64_t claim; /* of the visit that played it last */
    int pauses;    /* of one that was left */
} FirstTry;

FirstTry first_try_of(Database *database, Day day, int64_t player);

/* Whether the player may see the day's ghosts and replays, and watch others play it. */
bool first_try_is_over(Database *database, Day day, int64_t player);

/* The run so far of one that was left. */
bool first_try_replay(Database *database, int64_t claim, Text *text);

/* Begins it, or goes on with one that was left, and returns a new claim to it. That is 0 if this
 * play is only practice: the day is not `today`, the first try is over, or it is no longer as it
 * was `seen`. The first try is then over. */
int64_t first_try_claim(Database *database, Day day, Day today, int64_t player, FirstTry seen);

/* Each of these is false, and does nothing, if the claim no longer holds. */
bool first_try_leave(Database *database, int64_t claim, const char *replay, int pauses);
bool first_try_end(Database *database, int64_t claim);

/* Call before the runs are merged. Where both have tried a day, the earlier try stays and is over,
 * and the later one's runs go. */
void first_tries_merge(Database *database, int64_t from, int64_t to);

/* Call before a player loses a key. If they have begun today's, a short mark of each of their keys
 * is kept, so that it cannot come back as a new player for another first try. */
void first_tries_mark_keys(Database *database, Day today, int64_t player);
void first_tries_drop_marks(Database *database, Day today);

#endif
