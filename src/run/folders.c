#include "run/folders.h"

#include "base/file.h"
#include "base/names.h"
#include "data/campaign.h"

#include <string.h>

/* The build leaves a note beside the program that names the source tree. */
static char *source_tree(const char *program_folder)
{
    char *note = path_join(program_folder, "gulch.uninstalled"), *tree = NULL;
    Text text;
    Error ignored;
    if (text_load(&text, note, &ignored)) {
        tree = string_format("%.*s", (int)strcspn(text.data, "\n"), text.data);
        text_free(&text);
    }
    free(note);
    return tree;
}

/* An installation that was staged or moved has its data beside its bin. */
static char *moved_installation(const char *program_folder)
{
    char *beside = path_join(program_folder, "../share/gulch"), *root = realpath(beside, NULL);
    free(beside);
    return root;
}

/* Where there is no /proc, shells leave the program's path in $_. */
static char *own_folder(void)
{
    char *program = realpath("/proc/self/exe", NULL), *started_as = getenv("_");
    if (!program && started_as && strcmp(path_name(started_as), "gulch") == 0)
        program = realpath(started_as, NULL);
    char *folder = program ? path_folder(program) : NULL;
    free(program);
    return folder;
}

char *folders_installed(const char *folder)
{
    /* It is looked for once, since an upgrade may replace the program while it runs. */
    static char *root;
    if (!root) {
        char *program_folder = own_folder();
        root = program_folder ? source_tree(program_folder) : NULL;
        if (!root && program_folder)
            root = moved_installation(program_folder);
        if (!root)
            root = memory_string(PKGDATADIR);
        free(program_folder);
    }
    return path_join(root, folder);
}

bool folders_check_installed(Error *error)
{
    static const char *const NEEDED[] = {"levels", "scripts"};
    bool found = true;
    for (int i = 0; found && i < COUNT_OF(NEEDED); i++) {
        char *folder = folders_installed(NEEDED[i]);
        found = path_is_folder(folder) ||
                FAIL(error, (Place){.file = folder},
                     "the game's own %s are missing (run make install, or start gulch from the "
                     "folder where it was built)",
                     NEEDED[i]);
        free(folder);
    }
    return found;
}

static char *user_path(const RunOptions *options, const char *variable, const char *fallback,
                       const char *name)
{
    const char *base = getenv(variable), *home = getenv("HOME");
    if (options->guest)
        return NULL;
    if (base && *base == '/')
        return path_join(base, name);
    return home && *home ? string_format("%s/%s/%s", home, fallback, name) : NULL;
}

char *folders_config(const RunOptions *options)
{
    return user_path(options, "XDG_CONFIG_HOME", ".config", "gulch/config");
}
char *folders_saves(const RunOptions *options)
{
    return user_path(options, "XDG_DATA_HOME", ".local/share", "gulch");
}

static char *find_in_campaign(const char *name, Error *error)
{
    char *folder = folders_installed("levels"), *path = NULL;
    Guess guess = guess_start(name);
    Campaign campaign;
    if (campaign_load(&campaign, folder, error)) {
        int index = campaign_find_typed(&campaign, name);
        if (index >= 0)
            path = memory_string(campaign.levels.items[index].path);
        LIST_EACH (const CampaignLevel, level, campaign.levels)
            guess_offer(&guess, level->name);
        campaign_free(&campaign);
    }
    if (!path)
        error_set(error, (Place){.file = name},
                  "no such file, and no such level in the campaign (%s)",
                  guess.best[0] ? guess_advice(&guess, "") : "check the path");
    free(folder);
    return path;
}

bool folders_find_level(const RunOptions *options, const char *name, LevelFile *file, Error *error)
{
    char *longer = string_format("%s.level", name);
    *file = (LevelFile){0};
    if (!options->guest && path_exists(name) && !path_is_folder(name))
        file->path = memory_string(name);
    else if (!options->guest && path_is_file(longer))
        file->path = memory_string(longer);
    else
        *file = (LevelFile){find_in_campaign(name, error), true};
    if (!file->path && path_is_folder(name))
        error_set(error, (Place){.file = name}, "this is a folder (name one of its levels)");
    free(longer);
    return file->path != NULL;
}

static void add_and_free(Library *library, char *folder)
{
    if (folder)
        library_add_folder(library, folder);
    free(folder);
}

void folders_add_stock(Library *library)
{
    add_and_free(library, folders_installed("scripts"));
}

void folders_search_path(const RunOptions *options, const LevelFile *file, Library *library)
{
    Campaign pack = campaign_beside(file->path);
    char *folder = path_folder(file->path);
    library_add_folder(library, folder);
    add_and_free(library, path_join(folder, "scripts"));
    LIST_EACH (const char *const, mods, options->mods)
        library_add_folder(library, *mods);
    char *saves = file->installed || pack.id ? NULL : folders_saves(options);
    add_and_free(library, saves ? path_join(saves, "scripts") : NULL);
    folders_add_stock(library);
    free(saves);
    free(folder);
    campaign_free(&pack);
}

bool folders_is_stock(const char *script)
{
    char *stock = folders_installed("scripts"), *folder = path_folder(script);
    bool same = path_same(folder, stock);
    free(folder);
    free(stock);
    return same;
}

bool folders_displaces_stock(const Library *library, const Script *script)
{
    char *file = string_format("scripts/%s.lua", script->name), *stock = folders_installed(file);
    char *quoted = string_format("\"%s\"", script->name);
    bool displaces = path_is_file(stock) && path_is_file(script->text.path), is_used = false;
    for (int i = 0; displaces && i < library->scripts.count; i++) {
        const Script *other = &library->scripts.items[i];
        displaces = !path_same(other->text.path, stock); /* as when it extends that one */
        is_used |= strstr(other->text.data, quoted) && folders_is_stock(other->text.path);
    }
    free(quoted);
    free(stock);
    free(file);
    return displaces && is_used;
}

bool folders_check_mods(const RunOptions *options, Error *error)
{
    LIST_EACH (const char *const, folder, options->mods)
        if (!path_is_folder(*folder))
            return FAIL(error, (Place){.file = *folder},
                        "no such folder (give --mods a folder of scripts)");
    return true;
}
