/* The packs as rows of a menu. Each starts as its folder's name, and is filled in a little at a
 * time, so that no number of packs keeps a key waiting. */
#ifndef GULCH_SCREENS_MENUS_PACK_LIST_H
#define GULCH_SCREENS_MENUS_PACK_LIST_H

#include "run/packs.h"
#include "screens/menus/level_set.h"
#include "view/menu.h"

typedef struct {
    char *name, *about, score[32];
} PackText;

/* Zeroed, it is empty. */
typedef struct {
    const Ui *ui;
    Packs packs;
    PackText *texts;
    int read;        /* so many packs have been */
    int counted;     /* and so many rows are up to date */
    int level, wins; /* how far the count has come in the next */
} PackList;

void pack_list_open(PackList *list, const Ui *ui);
void pack_list_close(PackList *list);

/* For when the progress may have changed. */
void pack_list_recount(PackList *list);

/* Reads one pack, or counts one level, and updates `rows`, of which there is one for each pack.
 * False if there was nothing to do. */
bool pack_list_work(PackList *list, MenuItem *rows);

#endif
