/* The player's progress: the save `progress` in a folder, and the replays in best/ beside it.
 *
 * Nothing here fails. Trouble with the files goes to the reporter, the game goes on from memory,
 * and what could not be saved is tried again with the next change and on closing. Several games may
 * share a folder. A damaged save is set aside, and one in a newer format is never touched.
 *
 * It keeps what it is given: run/ranking.h says what deserves it. Any string can be a key. */
#ifndef GULCH_DATA_PROGRESS_H
#define GULCH_DATA_PROGRESS_H

#include "data/records.h"

typedef struct Progress Progress;

/* With a NULL folder, progress lasts as long as the process. Writes only to set a save aside, or to
 * finish what a game that was killed had begun. */
Progress *progress_open(const char *folder, Reporter reporter);

/* Somewhere other than a folder to keep a save. Several games may share it. A change is `begin`,
 * then reads and writes, and then `commit`, which keeps all of them or none. */
typedef struct {
    void *context;
    bool (*read)(void *context, Records *records, Error *error);
    bool (*read_replay)(void *context, const char *name, const Best *best, Text *text);
    void (*begin)(void *context);
    void (*write_replay)(void *context, const char *name, const Best *best, const char *replay);
    bool (*commit)(void *context, const Records *records, Error *error);
} SaveStore;

Progress *progress_open_store(SaveStore store, Reporter reporter);
void progress_close(Progress *progress);

/* Takes in what other games have saved. */
void progress_refresh(Progress *progress);

/* Blank for a level that was never won. Its lists last until a call that can change the progress.
 */
Record progress_record(const Progress *progress, const char *key);

/* All of them, and the heists. They last as those lists do. */
const Records *progress_records(const Progress *progress);

/* The text of the replay of one of a record's times, for the caller to free. False if it is gone.
 */
bool progress_replay(const Progress *progress, const char *key, const Best *best, Text *text);

/* Merges the feats, and a time with its replay unless `best` is NULL, into the save as it is now.
 * Of two times on one version, the slower goes once the faster has its replay. No other ever does.
 */
void progress_add(Progress *progress, const char *key, const Record *feats, const Best *best,
                  const char *replay);

/* Stores the `earlier` and `tried_on` of a time that the record has. */
void progress_judge(Progress *progress, const char *key, const Best *best);

/* Merges the news into the save as it is now. */
void progress_add_heists(Progress *progress, const HeistLog *news);

/* Removes a record and its replays from a folder's save, if that can be done now. */
void progress_forget(Progress *progress, const char *key);

/* Merges a record and its replays into that of another key, and forgets the first. If this is
 * broken off, both remain, and calling it again finishes it. Does nothing if there is none. */
void progress_move(Progress *progress, const char *from, const char *to);

#endif
