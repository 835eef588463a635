/* A folder's `campaign` file: its levels in order, under the headings of their chapters. */
#ifndef GULCH_DATA_CAMPAIGN_H
#define GULCH_DATA_CAMPAIGN_H

#include "base/memory.h"
#include "base/text.h"

enum { CAMPAIGN_MAX_LEVELS = 1000 };

typedef struct {
    char *name; /* plain, and without ".level" */
    char *path; /* of its file, beside the campaign's; it may not exist */
    int chapter;
    int line; /* that names it */
} CampaignLevel;

/* No chapter is empty. Levels above the first heading make one whose title is "". */
typedef struct {
    char *title;
    int first, count; /* among the campaign's levels */
} Chapter;

typedef struct {
    int format;
    char *id, *name, *author, *version; /* NULL unless given; an id is a plain name */
    int id_line;
    LIST(CampaignLevel) levels; /* at least one, and none twice */
    LIST(Chapter) chapters;
} Campaign;

/* On failure there is nothing to free. */
bool campaign_parse(Campaign *campaign, const Text *text, Error *error);
bool campaign_load(Campaign *campaign, const char *folder, Error *error);

/* Goes on past faults. What it could read is left in the campaign, to be freed. */
bool campaign_read(Campaign *campaign, const Text *text, Faults *faults);

/* As much as can be read of the campaign in the folder of that file, for the caller to free.
 * Without one it is of format 1 and has no levels. */
Campaign campaign_beside(const char *path);

/* The index of the level, named with or without ".level", or -1. */
int campaign_find(const Campaign *campaign, const char *name);

void campaign_free(Campaign *campaign);

#endif
