/* The runs of one version of a level begin with the same level and scripts, which are most of a
 * replay, so the database holds that part once. */
#ifndef GULCH_ARCADE_PREAMBLE_H
#define GULCH_ARCADE_PREAMBLE_H

#include "arcade/database.h"
#include "base/text.h"

typedef struct {
    int64_t preamble; /* its row */
    const char *tape; /* the rest of the replay */
} SplitReplay;

/* Inside a transaction that writes. */
SplitReplay preamble_store(Database *database, const char *replay);

/* The replay that the last statement gave as `text || tape`. `name` is the text's. */
bool preamble_decode(const Database *database, const char *name, Text *text, Error *error);

#endif
