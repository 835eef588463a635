/* The player's progress: the save `progress` in a folder, and the replays in best/ beside it.
 *
 * Nothing here fails. Trouble with the files goes to the reporter, the game goes on from memory,
 * and what could not be saved is tried again with the next result. Several games may share a
 * folder. A damaged save is set aside, and one in a newer format is never touched. */
#ifndef GULCH_DATA_PROGRESS_H
#define GULCH_DATA_PROGRESS_H

#include "data/records.h"

typedef struct Progress Progress;

/* A run that won. An assisted one counts as a win and as nothing else. */
typedef struct {
    int ticks, gems;
    uint64_t version; /* a hash of the level and its scripts */
    bool assisted;
    const char *replay; /* its text, or NULL */
} Victory;

/* What a victory changed. */
typedef struct {
    bool first_win, best_time, most_gems;
    int previous_ticks; /* the best time before it on this version, or 0 */
} Honours;

/* With a NULL folder, progress lasts as long as the process. Writes only to set a save aside. */
Progress *progress_open(const char *folder, Reporter reporter);
void progress_close(Progress *progress);

/* Any string can be a key. The record is blank for a level that was never won; its name is NULL. */
Record progress_record(const Progress *progress, const char *key);

/* Merges the victory with the save as it is now. A time on another version is always beaten. */
Honours progress_report(Progress *progress, const char *key, Victory victory);

/* The text of the level's best run, for the caller to free. False if none can be read. */
bool progress_best_replay(const Progress *progress, const char *key, Text *text);

#endif
