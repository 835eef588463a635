/* Paths, and writing files without ever leaving half of one. Returned strings are the caller's. */
#ifndef GULCH_BASE_FILE_H
#define GULCH_BASE_FILE_H

#include "base/error.h"
#include "base/memory.h"

#include <stdint.h>

char *path_join(const char *folder, const char *name);
char *path_folder(const char *path);
const char *path_name(const char *path);

/* The name without its folder and its last extension. */
char *path_stem(const char *path);

bool path_exists(const char *path);
bool path_is_folder(const char *path);
bool path_is_file(const char *path);

/* Whether both name one file or folder, by whatever way. */
bool path_same(const char *a, const char *b);

/* A number that changes whenever the file is written, replaced, created or removed. */
uint64_t file_stamp(const char *path);

/* The paths in a folder whose names match a pattern of the shell's, in order of name. */
typedef LIST(char *) PathList;
PathList path_list(const char *folder, const char *pattern);
void path_list_free(PathList *paths);

/* What the rest have done by the time that they return outlasts a loss of power. */
bool file_make_folders(const char *path, Error *error);

/* Afterwards the file is whole: new on success, and as it was on failure or after a crash.
 * A symbolic link is followed, and a device or a pipe is simply written to. */
bool file_replace(const char *path, const Buffer *contents, Error *error);

/* Fails if anything of that name exists. */
bool file_create(const char *path, const Buffer *contents, Error *error);

/* Replaces anything of the new name. */
bool file_rename(const char *from, const char *to, Error *error);

/* Renames it to PATH.LABEL-N, with the first number that is free. Returns that, or else NULL. */
char *file_set_aside(const char *path, const char *label, Error *error);

/* Removes the drafts that killed processes left in the folder. file_replace does this too. */
void file_sweep(const char *folder);

#endif
