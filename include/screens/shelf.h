/* The packs as rows of a menu. Each starts as its folder's name, and is filled in a little at a
 * time, so that no number of packs keeps a key waiting. */
#ifndef GULCH_SCREENS_SHELF_H
#define GULCH_SCREENS_SHELF_H

#include "run/packs.h"
#include "screens/level_set.h"
#include "view/menu.h"

typedef struct {
    char *name, *about, score[32];
} ShelfText;

/* Zeroed, it is empty. */
typedef struct {
    const Ui *ui;
    PackList packs;
    ShelfText *texts;
    int read;        /* so many packs have been */
    int counted;     /* and so many rows are up to date */
    int level, wins; /* how far the count has come in the next */
} Shelf;

void shelf_open(Shelf *shelf, const Ui *ui);
void shelf_close(Shelf *shelf);

/* For when the progress may have changed. */
void shelf_recount(Shelf *shelf);

/* Reads one pack, or counts one level, and updates `rows`, of which there is one for each pack.
 * False if there was nothing to do. */
bool shelf_work(Shelf *shelf, MenuItem *rows);

#endif
