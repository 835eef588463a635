/* What a player would otherwise keep in files: the save, its replays and the options. They are
 * stored as the game's own texts, so this knows none of their fields.
 *
 * Call these inside a transaction. */
#ifndef GULCH_ARCADE_ACCOUNT_DATA_H
#define GULCH_ARCADE_ACCOUNT_DATA_H

#include "arcade/database.h"
#include "data/config.h"
#include "data/records.h"

/* Empty if there is none. A save that cannot be read fails the transaction, so it stays. */
Records account_data_read_save(Database *database, int64_t player);
void account_data_write_save(Database *database, int64_t player, const Records *records);

/* `record` is a record's name. `text` may be NULL. */
bool account_data_read_best(Database *database, int64_t player, const char *record,
                            const Best *best, Text *text);

/* Stores a best run, in place of slower ones of the same version. */
void account_data_write_best(Database *database, int64_t player, const char *record,
                             const Best *best, const char *replay);

/* Sets those that the player has chosen. One that this gulch does not know is passed over. */
void account_data_read_options(Database *database, int64_t player, Config *config);
void account_data_write_option(Database *database, int64_t player, const Field *field,
                               const Config *config);

/* Adds one player's to another's, whose options prevail. */
void account_data_merge(Database *database, int64_t from, int64_t to);

#endif
