/* What the player has achieved in each level, and its text in the save. Zeroed to start. */
#ifndef GULCH_DATA_RECORDS_H
#define GULCH_DATA_RECORDS_H

#include "base/memory.h"
#include "base/text.h"

#include <stdint.h>

enum { SAVE_FORMAT = 1, RECORDS_MAX = 10000 };

typedef struct {
    char *name; /* see record_name */
    bool won;
    int ticks; /* the best time, or 0 if there is none */
    int gems;
    uint64_t version; /* of the level and scripts that the time was set on */
} Record;

typedef struct {
    LIST(Record) list;
    int *slots; /* a hash table of indexes in the list, plus one; NULL while that is empty */
} Records;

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
