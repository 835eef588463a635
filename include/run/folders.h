/* Where things are on disk. Returned strings are the caller's. */
#ifndef GULCH_RUN_FOLDERS_H
#define GULCH_RUN_FOLDERS_H

#include "base/file.h"
#include "data/replay.h"
#include "run/options.h"

/* "levels" or "scripts", as installed or in the source tree. */
char *folders_installed(const char *folder);

/* Fails if the program has been parted from those folders. */
bool folders_check_installed(Error *error);

/* The configuration's file and the saves' folder: NULL for a guest, or a user without a home. */
char *folders_config(const RunOptions *options);
char *folders_saves(const RunOptions *options);

/* A level's file. */
typedef struct {
    char *path;
    bool installed;      /* it was named as part of the installed campaign */
    const char *pack_id; /* of the campaign beside it, for its record; or NULL */
    const Replay *rival; /* what the file holds, if that is a replay to race */
    const Replay *made;  /* what a run starts from, for a level that is in no file. `path` is then
                          * the key of its record, or NULL if it keeps none. */
} LevelFile;

/* A path, a path without its ".level", or the name of a level of the installed campaign. */
bool folders_find_level(const RunOptions *options, const char *name, LevelFile *file, Error *error);

/* Adds the stock scripts' folder to the search path. */
void folders_add_stock(Library *library);

/* Sets the whole search path, for the scripts of a level or a script at `file`. */
void folders_search_path(const RunOptions *options, const LevelFile *file, Library *library);

/* Whether the script at that path is one that comes with the game. */
bool folders_is_stock(const char *script);

/* Whether one of the library's scripts takes the place of a stock one that another stock script in
 * it asks for. Its author may never have heard of that one. */
bool folders_displaces_stock(const Library *library, const Script *script);

#define FOLDERS_DISPLACES_STOCK                                                                    \
    "takes the place of the stock %s.lua, which other stock scripts use (rename it, unless that is meant)"

bool folders_check_mods(const RunOptions *options, Error *error);

#endif
