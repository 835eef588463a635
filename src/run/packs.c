#include "run/packs.h"

#include "base/file.h"
#include "run/folders.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>

static bool is_archive(const char *path)
{
    static const char *const ENDINGS[] = {".zip", ".tar", ".tgz", ".gz", ".xz", ".7z", ".rar"};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        if (name_ends_with(path, ENDINGS[i]))
            return path_is_file(path);
    return false;
}

static bool has_any(const char *folder, const char *pattern)
{
    PathList paths = path_list(folder, pattern);
    bool any = paths.count > 0;
    path_list_free(&paths);
    return any;
}

bool pack_is_unpacked(const char *path, Error *error)
{
    Place place = {.file = path};
    if (is_archive(path))
        return FAIL(error, place, "this is an archive (unpack it here, and then remove it)");
    if (has_any(path, "campaign") || has_any(path, "*.level") || has_any(path, "*.lua"))
        return true;
    PathList inner = path_list(path, "*");
    bool unpacked = true;
    LIST_EACH (char *const, folder, inner)
        if (unpacked && has_any(*folder, "campaign"))
            unpacked =
                FAIL(error, place, "the pack is one folder too deep (move %s up a level)", *folder);
    path_list_free(&inner);
    return unpacked;
}

bool level_set_load(LevelSet *set, const char *folder, Error *error)
{
    char *installed = folders_installed("levels");
    set->installed = !folder;
    bool loaded = (!folder || pack_is_unpacked(folder, error)) &&
                  campaign_load(&set->campaign, folder ? folder : installed, error);
    free(installed);
    return loaded;
}

LevelFile level_set_file(const LevelSet *set, int index)
{
    return (LevelFile){set->campaign.levels.items[index].path, set->installed, set->campaign.id};
}

/* More bytes than a screen has room for. */
#define SHORTENED "%.240s"

static void add_folders(Packs *packs, const char *parent)
{
    PathList paths = path_list(parent, "*");
    /* A link that leads nowhere stays, so that it is reported. */
    LIST_EACH (char *const, path, paths)
        if (!path_is_file(*path) || is_archive(*path))
            LIST_PUSH(*packs, (Pack){memory_string(*path)});
    path_list_free(&paths);
}

Packs packs_find(const RunOptions *options)
{
    Packs packs = {0};
    char *examples = folders_installed("examples"), *saves = folders_saves(options);
    add_folders(&packs, examples);
    if (saves) {
        char *own = path_join(saves, "packs");
        add_folders(&packs, own);
        free(own);
    }
    free(saves);
    free(examples);
    return packs;
}

void packs_free(Packs *packs)
{
    LIST_EACH (Pack, pack, *packs) {
        free(pack->folder);
        free(pack->fault);
        campaign_free(&pack->campaign);
    }
    LIST_FREE(*packs);
}

/* A pipe would never end, and a huge file not soon enough. */
static bool is_quick_to_read(const char *path, Error *error)
{
    struct stat status;
    Place place = {.file = path};
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return FAIL(error, place, "no such file (a pack is a folder with a campaign file)");
    return status.st_size <= PACK_MAX_CAMPAIGN_KB * 1024L ||
           FAIL(error, place, "too large to be listed (the limit is %d KB)", PACK_MAX_CAMPAIGN_KB);
}

static bool has_its_levels(const Campaign *campaign, const char *path, Error *error)
{
    LIST_EACH (const CampaignLevel, level, campaign->levels)
        if (!path_is_file(level->path))
            return FAIL(error, (Place){path, level->line, 0},
                        "there is no %s.level (add it to the folder, or remove this line)",
                        level->name);
    return true;
}

static bool has_its_own_id(const Packs *packs, const Pack *pack, const char *path, Error *error)
{
    const char *id = pack->campaign.id;
    for (const Pack *other = packs->items; id && other < pack; other++)
        if (!other->fault && other->campaign.id && strcmp(other->campaign.id, id) == 0)
            return FAIL(error, (Place){path, pack->campaign.id_line, 0},
                        "the id '%s' is taken by %s (change one, or remove a folder)", id,
                        other->folder);
    return true;
}

void packs_read(Packs *packs, int index)
{
    Pack *pack = &packs->items[index];
    char *path = path_join(pack->folder, "campaign");
    Error error;
    if (!pack_is_unpacked(pack->folder, &error) || !is_quick_to_read(path, &error) ||
        !campaign_load(&pack->campaign, pack->folder, &error) ||
        !has_its_levels(&pack->campaign, path, &error) ||
        !has_its_own_id(packs, pack, path, &error))
        pack->fault = memory_string(error.text);
    free(path);
}

char *pack_name(const Campaign *campaign, const char *folder)
{
    if (campaign->name)
        return string_format(SHORTENED, campaign->name);
    /* As typed, it may be "." or end in a slash. */
    char *whole =
        strspn(path_name(folder), ".") == strlen(path_name(folder)) ? realpath(folder, NULL) : NULL;
    char *name = memory_string(path_name(whole ? whole : folder));
    free(whole);
    return name;
}

char *pack_byline(const Campaign *campaign)
{
    Buffer text = {0};
    if (campaign->version)
        buffer_printf(&text, "%s" SHORTENED, isdigit((unsigned char)*campaign->version) ? "v" : "",
                      campaign->version);
    if (campaign->author)
        buffer_printf(&text, "%sby " SHORTENED, text.length ? " " : "", campaign->author);
    char *byline = memory_string(buffer_text(&text));
    buffer_free(&text);
    return byline;
}
