/* Where things are on disk. Returned strings are the caller's. */
#ifndef GULCH_APP_PLACES_H
#define GULCH_APP_PLACES_H

#include "app/options.h"
#include "data/library.h"

/* "levels" or "scripts", as installed or in the source tree. */
char *places_installed(const char *folder);

/* These two are NULL for a guest, and for a user without a home. */
char *places_config(const Options *options);
char *places_saves(const Options *options);

/* A level's file. */
typedef struct {
    char *path;
    bool installed; /* it was named as part of the installed campaign */
} LevelFile;

/* A path, a path without its ".level", or the name of a level of the installed campaign. */
bool places_find_level(const Options *options, const char *name, LevelFile *file, Error *error);

/* Sets the search path for the scripts of a level or a script at `file`. */
void places_search_path(const Options *options, const LevelFile *file, Library *library);

bool places_check_mods(const Options *options, Error *error);

#endif
