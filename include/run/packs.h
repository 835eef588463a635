/* Campaigns to play: the installed one, and the packs that the title screen offers. */
#ifndef GULCH_RUN_PACKS_H
#define GULCH_RUN_PACKS_H

#include "data/campaign.h"
#include "run/folders.h"

typedef struct {
    Campaign campaign;
    bool installed;
} LevelSet;

/* Of the pack in a folder, or the installed one for NULL. On failure there is nothing to free. */
bool level_set_load(LevelSet *set, const char *folder, Error *error);

/* Its strings are the set's. */
LevelFile level_set_file(const LevelSet *set, int index);

/* Fails, with what to do, if the path is an archive, or a folder with only a pack's folder in it.
 */
bool pack_is_unpacked(const char *path, Error *error);

enum { PACK_MAX_CAMPAIGN_KB = 256 };

typedef struct {
    char *folder;
    Campaign campaign; /* empty until it is read, and if it cannot be */
    char *fault;       /* why it cannot be played, or NULL */
} Pack;

typedef LIST(Pack) Packs;

/* The installed examples and then the player's, in order of their folders' names. It opens no file,
 * and a guest gets only the examples. */
Packs packs_find(const RunOptions *options);
void packs_free(Packs *packs);

/* Takes a moment at most, whatever the folder holds. Read them in order: of two sound packs with
 * one id, the later is at fault. */
void packs_read(Packs *packs, int index);

/* A pack's name, or else its folder's, and a byline such as "v1.2 by Ann", which may be empty. Each
 * is cut to a length that is quick to draw, and is the caller's to free. */
char *pack_name(const Campaign *campaign, const char *folder);
char *pack_byline(const Campaign *campaign);

#endif
