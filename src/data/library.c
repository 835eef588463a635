#include "data/library.h"

#include "base/file.h"
#include "base/names.h"

#include <dirent.h>
#include <string.h>

void library_add_folder(Library *library, const char *folder)
{
    LIST_EACH (char *, known, library->folders)
        if (path_same(*known, folder))
            return;
    LIST_PUSH(library->folders, memory_string(folder));
}

void library_add_script(Library *library, const char *name, Text text)
{
    LIST_PUSH(library->scripts, (Script){memory_string(name), text});
}

static void note_tried(Library *library, const char *path)
{
    LIST_EACH (char *, known, library->tried)
        if (strcmp(*known, path) == 0)
            return;
    if (library->tried.count < 4 * LIBRARY_MAX_SCRIPTS)
        LIST_PUSH(library->tried, memory_string(path));
}

static char *locate(Library *library, const char *name, int skip)
{
    char *file = string_format("%s.lua", name), *path = NULL;
    for (int i = 0; !path && i < library->folders.count; i++) {
        path = path_join(library->folders.items[i], file);
        note_tried(library, path);
        if (!path_is_file(path) || skip-- > 0) {
            free(path);
            path = NULL;
        }
    }
    free(file);
    return path;
}

static void offer_folder(Guess *guess, const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *item; (item = readdir(listing));) {
        char *stem = path_stem(item->d_name);
        if (name_ends_with(item->d_name, ".lua") && strcmp(stem, guess->typed) != 0)
            guess_offer(guess, stem);
        free(stem);
    }
    closedir(listing);
}

static bool not_found(const Library *library, const char *name, int skip, Place place, Error *error)
{
    if (skip > 0)
        return FAIL(error, place,
                    "no other %s.lua comes later in the search path (extend another script)", name);
    if (name_ends_with(name, ".lua"))
        return FAIL(error, place, "there is no script %s.lua (leave the .lua out of the name)",
                    name);
    Guess guess = guess_start(name);
    LIST_EACH (char *const, folder, library->folders)
        offer_folder(&guess, *folder);
    if (guess.best[0])
        return FAIL(error, place, "there is no script %s.lua (%s)", name, guess_advice(&guess, ""));
    return FAIL(
        error, place,
        "there is no script %s.lua (put it beside the level, or name its folder with --mods)",
        name);
}

bool library_find(Library *library, const char *name, int skip, Place place, Text *text,
                  Error *error)
{
    if (!name_is_plain(name))
        return FAIL(
            error, place,
            "'%.70s' is not the name of a script (write a name such as guard, with no folder)",
            name);
    int passed = 0;
    LIST_EACH (const Script, script, library->scripts) {
        if (strcmp(script->name, name) == 0 && passed++ == skip) {
            *text = script->text;
            return true;
        }
    }
    if (library->scripts.count >= LIBRARY_MAX_SCRIPTS)
        return FAIL(error, place, "too many scripts (the limit is %d)", LIBRARY_MAX_SCRIPTS);
    char *path = locate(library, name, skip);
    bool loaded =
        path ? text_load(text, path, error) : not_found(library, name, skip, place, error);
    if (loaded)
        library_add_script(library, name, *text);
    free(path);
    return loaded;
}

static int count_named(const Library *library, const char *name)
{
    int count = 0;
    LIST_EACH (const Script, script, library->scripts)
        count += strcmp(script->name, name) == 0;
    return count;
}

bool library_find_next(Library *library, const char *name)
{
    Text text;
    Error ignored;
    return library_find(library, name, count_named(library, name), (Place){0}, &text, &ignored);
}

static void add_copy(Library *library, const Script *script)
{
    Text copy = {memory_string(script->text.path), memory_string(script->text.data)};
    library_add_script(library, script->name, copy);
}

Library library_copy(const Library *library, int scripts)
{
    Library copy = {0};
    LIST_EACH (char *const, folder, library->folders)
        LIST_PUSH(copy.folders, memory_string(*folder));
    for (int i = 0; i < scripts; i++)
        add_copy(&copy, &library->scripts.items[i]);
    return copy;
}

/* Gives `mixed` every script of the name in its folders, and then what is left of `own`. */
static bool mix(Library *mixed, const Library *own, const char *name, Error *error)
{
    int found = 0;
    for (char *path; (path = locate(mixed, name, found)); found++) {
        Text text;
        free(path);
        if (!library_find(mixed, name, found, (Place){0}, &text, error))
            return false;
    }
    int last = count_named(own, name) - 1, index = 0;
    LIST_EACH (const Script, script, own->scripts) {
        if (strcmp(script->name, name) != 0)
            continue;
        if (index >= found || index == last)
            add_copy(mixed, script);
        index++;
    }
    return true;
}

bool library_replace(Library *library, FolderList folders, Error *error)
{
    Library mixed = {0};
    LIST_EACH (const char *const, folder, folders)
        library_add_folder(&mixed, *folder);
    bool loaded = true;
    LIST_EACH (const Script, script, library->scripts)
        if (loaded && !count_named(&mixed, script->name))
            loaded = mix(&mixed, library, script->name, error);
    library_free(library);
    *library = mixed;
    return loaded;
}

void library_free(Library *library)
{
    LIST_EACH (char *, folder, library->folders)
        free(*folder);
    LIST_EACH (char *, path, library->tried)
        free(*path);
    LIST_EACH (Script, script, library->scripts) {
        free(script->name);
        text_free(&script->text);
    }
    LIST_FREE(library->folders);
    LIST_FREE(library->tried);
    LIST_FREE(library->scripts);
}
