/* A folder's `campaign` file: its levels in order, under the headings of their chapters, and its
 * story. */
#ifndef GULCH_DATA_CAMPAIGN_H
#define GULCH_DATA_CAMPAIGN_H

#include "base/memory.h"
#include "base/text.h"
#include "sim/level.h"

enum { CAMPAIGN_MAX_LEVELS = 1000, STORY_MAX_BYTES = 2000 };

typedef struct {
    char *name; /* plain, and without ".level" */
    char *path; /* of its file, beside the campaign's; it may not exist */
    int chapter;
    int number; /* from 1; a bonus level has 0 */
    int line;   /* that names it */
} CampaignLevel;

typedef struct {
    Buffer text; /* empty if there is none; a blank line parts its paragraphs */
    int line;    /* where it starts */
    bool paused; /* while it is read: its last line was empty */
} Story;

/* Levels above the first heading make a chapter whose title is "". Each starts with a numbered
 * level. */
typedef struct {
    char *title;
    int first, count; /* among the campaign's levels */
    Story story;      /* that leads into it */
    int bonus;        /* the index of its bonus level, or 0 */
    int bonus_gems;   /* so many, from its other levels, open that */
} Chapter;

typedef struct {
    char *id, *name, *author, *version; /* NULL unless given; an id is a plain name */
    int id_line;
    LIST(CampaignLevel) levels; /* at least one, and none twice */
    LIST(Chapter) chapters;
    int numbered; /* so many of the levels are no bonus */
    Story ending;
} Campaign;

/* On failure there is nothing to free. */
bool campaign_parse(Campaign *campaign, const Text *text, Error *error);
bool campaign_load(Campaign *campaign, const char *folder, Error *error);

/* Goes on past faults. What it could read is left in the campaign, to be freed. */
bool campaign_read(Campaign *campaign, const Text *text, Faults *faults);

/* As much as can be read of the campaign in the folder of that file, for the caller to free.
 * Without one it has no levels. */
Campaign campaign_beside(const char *path);

/* The index of the level, named with or without ".level", or -1. */
int campaign_find(const Campaign *campaign, const char *name);

/* As campaign_find, but the level may also be given by its number. */
int campaign_find_typed(const Campaign *campaign, const char *typed);

/* Of the level with that index. */
const Chapter *campaign_chapter(const Campaign *campaign, int index);

/* The index of the first numbered level after that one, or -1. */
int campaign_next(const Campaign *campaign, int index);

/* For the caller to free. NULL if its file is wrong, which playing or checking it will explain. */
Level *campaign_read_level(const Campaign *campaign, int index);

void campaign_free(Campaign *campaign);

#endif
