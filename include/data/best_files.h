/* The replays of the times in a save, in the folder best/ beside it.
 *
 * A level's newest is NAME.replay, and its others are in earlier/. One is staged under a third name
 * before the save lists it, and settled into place afterwards. A replay is known by what it holds
 * and is found in any of the three, so wherever a kill falls, the save and its replays agree.
 *
 * `saves` is the save's folder and `name` a record's. Changes need the save's lock. */
#ifndef GULCH_DATA_BEST_FILES_H
#define GULCH_DATA_BEST_FILES_H

#include "data/records.h"

/* False if it has no replay. With a NULL `text`, it only looks. */
bool best_file_load(const char *saves, const char *name, const Best *best, Text *text);

bool best_file_stage(const char *saves, const char *name, const Best *best, const Buffer *replay,
                     Error *error);
void best_file_remove(const char *saves, const char *name, const Best *best);

bool best_files_are_settled(const char *saves);

/* Moves the staged replays that `records` lists into place, and removes the rest. Only a run that
 * was beaten on its own version is replaced; a file that is not listed becomes NAME.replay.old-N.
 */
bool best_files_settle(const char *saves, const Records *records, Error *error);

#endif
