/* Makes one account of two that belong to the same player, and keeps all that both have. */
#ifndef GULCH_ARCADE_MERGE_H
#define GULCH_ARCADE_MERGE_H

#include "arcade/database.h"

/* Inside a transaction that writes. The name and the options of `to` prevail. */
void merge_accounts(Database *database, int64_t from, int64_t to);

/* A database may hold whole certificates as keys, with an account for each renewal. This gives each
 * certified key one account, under the name that was used last. Call it outside any transaction. */
void merge_certified_accounts(Database *database);

#endif
