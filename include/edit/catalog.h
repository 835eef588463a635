/* All that a level's legend could name: the built-ins, and every script on its search path. */
#ifndef GULCH_EDIT_CATALOG_H
#define GULCH_EDIT_CATALOG_H

#include "edit/properties.h"
#include "run/folders.h"

typedef enum { GROUP_BUILT_IN, GROUP_THINGS, GROUP_ENEMIES, GROUP_COUNT } Group;

typedef struct {
    char *name;
    char *about; /* the comment that its script starts with; may be empty */
    char *path;  /* of the script; NULL for a built-in */
    Group group;
    bool raises_others; /* signals, besides those that its properties name */
    Properties properties;
} CatalogEntry;

typedef LIST(CatalogEntry) Catalog;

/* This loads every script. */
Catalog catalog_load(const RunOptions *options, const LevelFile *file);
void catalog_free(Catalog *catalog);

/* By its name, or by a definition of the legend. NULL if there is none. */
const CatalogEntry *catalog_find(const Catalog *catalog, const char *name);
const CatalogEntry *catalog_find_defined(const Catalog *catalog, const char *definition);

#endif
