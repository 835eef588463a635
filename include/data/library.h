/* Finds scripts by name, and keeps the text of each, so that a run sees one version of a script
 * from start to end and its replay can hold that version. Zeroed to start. */
#ifndef GULCH_DATA_LIBRARY_H
#define GULCH_DATA_LIBRARY_H

#include "base/memory.h"
#include "base/text.h"

enum { LIBRARY_MAX_SCRIPTS = 1024 };

typedef struct {
    char *name;
    Text text;
} Script;

typedef struct {
    LIST(char *) folders;
    LIST(Script) scripts; /* those of one name are in the order of the folders */
    LIST(char *) tried;   /* every path at which one was looked for, found or not */
} Library;

/* Appends to the search path, unless the folder is on it already. */
void library_add_folder(Library *library, const char *folder);

/* Takes over the text. */
void library_add_script(Library *library, const char *name, Text text);

/* The text of NAME.lua, after passing over `skip` of that name. The Text's strings last as long as
 * the library. `place` is where the name was asked for. */
bool library_find(Library *library, const char *name, int skip, Place place, Text *text,
                  Error *error);

/* Adds the next script of that name, after those that it has. False if there is none to load. */
bool library_find_next(Library *library, const char *name);

/* A library with this one's search path, and its first so many scripts. */
Library library_copy(const Library *library, int scripts);

/* Puts the scripts in those folders in the place of the library's own of the same names. The last
 * of a name stays behind them, for them to extend. */
typedef LIST(const char *) FolderList;
bool library_replace(Library *library, FolderList folders, Error *error);

void library_free(Library *library);

#endif
