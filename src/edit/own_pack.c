#include "edit/own_pack.h"

#include "base/random.h"
#include "data/campaign.h"
#include "edit/edited_file.h"

#include <ctype.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* This file, among the saves, holds the name of the pack's folder. */
#define POINTER "own-pack"

enum { LONGEST_SLUG = 40 };

char *own_pack_folder(const RunOptions *options)
{
    char *saves = folders_saves(options), *pointer = saves ? path_join(saves, POINTER) : NULL;
    char *folder = NULL;
    Text text;
    if (pointer && text_load(&text, pointer, &(Error){0})) {
        text.data[strcspn(text.data, "\n")] = '\0';
        folder = name_is_plain(text.data) ? string_format("%s/packs/%s", saves, text.data) : NULL;
        text_free(&text);
    }
    free(pointer);
    free(saves);
    return folder;
}

/* The letters and digits of a name, fit for any file system. */
static char *slug_of(const char *name, const char *otherwise)
{
    Buffer slug = {0};
    for (bool parted = false; *name && slug.length < LONGEST_SLUG; name++) {
        int byte = (unsigned char)*name;
        if (isalnum(byte))
            buffer_printf(&slug, "%s%c", parted && slug.length ? "-" : "", tolower(byte));
        parted = !isalnum(byte) && byte != '\'';
    }
    return slug.data ? slug.data : memory_string(otherwise);
}

static char *user_name(void)
{
    const char *user = getenv("USER");
    return slug_of(user ? user : "", "player");
}

static bool choose_folder(const char *saves, Error *error)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    uint64_t unique = hash_int(hash_int(hash_int(0, now.tv_sec), now.tv_nsec), getpid());
    char *user = user_name(), *pointer = path_join(saves, POINTER);
    Buffer line = {0};
    buffer_printf(&line, "%s-%06x\n", user, (unsigned)(unique & 0xffffff));
    bool chosen = file_make_folders(saves, error) && file_replace(pointer, &line, error);
    buffer_free(&line);
    free(pointer);
    free(user);
    return chosen;
}

static bool list_level(const char *folder, const char *stem, Error *error)
{
    char *path = path_join(folder, "campaign"), *user = user_name();
    Buffer bytes = {0};
    bool exists = path_exists(path), read = !exists || edited_file_read(path, &bytes, error);
    if (!exists)
        buffer_printf(&bytes,
                      "# To share this pack, copy its folder into a friend's\n"
                      "# ~/.local/share/gulch/packs/. PACKS in `man gulch-level` has the rest.\n"
                      "id = %s\nname = %s's levels\nauthor = %s\n\n",
                      path_name(folder), user, user);
    Document document;
    document_open(&document, &bytes);
    document_insert_line(&document, document_lines(&document), stem);
    document_write(&document, &bytes);
    bool listed = read && file_replace(path, &bytes, error);
    document_close(&document);
    buffer_free(&bytes);
    free(user);
    free(path);
    return listed;
}

static char *add_level(const char *folder, const char *name, Error *error)
{
    char *slug = slug_of(name, "level"), *path = string_format("%s/%s.level", folder, slug);
    for (int number = 2; path_exists(path); number++) {
        free(path);
        path = string_format("%s/%s-%d.level", folder, slug, number);
    }
    char *stem = path_stem(path);
    Campaign campaign = campaign_beside(path);
    Buffer text = {0};
    edited_file_blank(name, &text);
    bool created = file_make_folders(folder, error) && file_create(path, &text, error);
    bool listed = created && (campaign_find(&campaign, path_name(path)) >= 0 ||
                              list_level(folder, stem, error));
    if (created && !listed)
        unlink(path);
    buffer_free(&text);
    campaign_free(&campaign);
    free(stem);
    free(slug);
    if (listed)
        return path;
    free(path);
    return NULL;
}

char *own_pack_add_level(const RunOptions *options, const char *name, Error *error)
{
    char *saves = folders_saves(options), *folder = own_pack_folder(options);
    if (!saves)
        error_set(error, (Place){0}, "there is nowhere to keep a level (set HOME)");
    else if (!folder && choose_folder(saves, error))
        folder = own_pack_folder(options);
    char *path = folder ? add_level(folder, name, error) : NULL;
    free(folder);
    free(saves);
    return path;
}
