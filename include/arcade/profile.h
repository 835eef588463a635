/* What a player may change about their own account, by a command or in the game. */
#ifndef GULCH_ARCADE_PROFILE_H
#define GULCH_ARCADE_PROFILE_H

#include "arcade/visit.h"

bool profile_rename(Visit *visit, const char *name, Error *error);
bool profile_set_unlisted(Visit *visit, bool unlisted, Error *error);

/* Makes a code to link with. Either way, `answer` is what to tell the player. */
bool profile_offer_link(Visit *visit, Error *answer);

/* Ends the visits that came by that key or code. The visit's own code is replaced by a new one, and
 * the last way into an account is refused. */
bool profile_revoke(Visit *visit, const char *credential, Error *error);

/* Deletes an account, banned or not, ends its visits, and wipes it from the arcade's files. */
bool profile_forget(Database *database, Seats *seats, const Account *account, Error *error);

#endif
