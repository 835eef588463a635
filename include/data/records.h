/* What the player has achieved in each level, and its text in the save. Zeroed to start. */
#ifndef GULCH_DATA_RECORDS_H
#define GULCH_DATA_RECORDS_H

#include "base/memory.h"
#include "base/table.h"
#include "base/text.h"
#include "data/heist_log.h"

#include <stdint.h>

/* A save is written in format 2 until it holds a medal for mercy, a day or a spree. A gulch from
 * before those would take their lines for damage, but leaves a newer format alone. */
enum { SAVE_FORMAT = 3, RECORDS_MAX = 10000 };

/* A time, and the version of the level that it was set on. Those two tell it from the others. */
typedef struct {
    int ticks;
    uint64_t version;          /* see replay_version */
    LIST(char *) late_scripts; /* the names of those that were loaded in mid-run, in order */
    bool earlier;              /* it did not stand when the level was last played */
    uint64_t tried_on;         /* the version on which that was last found by playing it, or 0 */
} Best;

typedef enum { MEDAL_UNSEEN, MEDAL_GEMS, MEDAL_PAR, MEDAL_MERCY, MEDAL_STAR, MEDAL_COUNT } Medal;

/* All but the name and the times are feats: they belong to the level and to no version, and only
 * ever grow. */
typedef struct {
    char *name; /* see record_name */
    bool won;
    int gems;
    int earlier_gems; /* from before the level was made anew */
    bool medals[MEDAL_COUNT];
    bool story_told;  /* of the chapter that it begins */
    LIST(Best) bests; /* oldest first */
} Record;

typedef struct {
    LIST(Record) list;
    Table index; /* from the hash of a name to its place in the list, plus one */
    HeistLog heists;
} Records;

Best best_copy(const Best *best);
void best_free(Best *best);

/* The fastest time that is not an earlier version's, or 0. */
int record_ticks(const Record *record);

/* The fastest of those that are, or 0. */
int record_earlier_ticks(const Record *record);

/* The record's own entry for that time and version, or NULL. */
Best *record_best(const Record *record, const Best *like);

/* Takes the greater of each feat, and leaves the times alone. */
void record_merge_feats(Record *record, const Record *other);

/* Leaves only its name. A blank record is not written. */
void record_clear(Record *record);

/* Spells a level's key so that it can be a heading and a file's name: as it is, but for %XX in
 * place of what cannot stand there, and with a hash for the end of a long one. The caller's. */
char *record_name(const char *key);

Record *records_find(const Records *records, const char *name);

/* Finds the record or adds a blank one. NULL if there are too many. */
Record *records_at(Records *records, const char *name);

/* Refuses a save that was cut short, wherever the cut is. On failure there is nothing to free. */
bool records_parse(Records *records, const Text *text, Error *error);
void records_write(const Records *records, Buffer *out);
void records_free(Records *records);

#endif
