#include "run/recording.h"

#include "base/file.h"

#include <fnmatch.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *pattern, *kind;
} NAMES[] = {
    {"*.level", "a level"},        {"*.lua", "a script"},  {"campaign", "a campaign"},
    {"config", "a configuration"}, {"progress", "a save"}, {"progress.damaged-*", "a save"},
};

/* Whether writing one writes the other, even if there is no such file yet. */
static bool same_place(const char *a, const char *b)
{
    char *first = path_folder(a), *second = path_folder(b);
    bool same =
        path_same(a, b) || (strcmp(path_name(a), path_name(b)) == 0 && path_same(first, second));
    free(first);
    free(second);
    return same;
}

static bool is_at(const char *path, const char *folder, const char *name)
{
    char *other = path_join(folder, name);
    bool same = same_place(path, other);
    free(other);
    return same;
}

static bool is_in(const char *path, const char *parent, const char *name)
{
    char *folder = path_join(parent, name);
    bool inside = is_at(path, folder, path_name(path));
    PathList files = path_list(folder, "*");
    LIST_EACH (char *const, file, files)
        inside |= path_same(path, *file);
    path_list_free(&files);
    free(folder);
    return inside;
}

/* Each kind_ says what the file is, or gives NULL if it is no input. */
static const char *kind_by_place(const char *path, const Run *run, const char *tape)
{
    if (tape && path_same(path, tape))
        return "the tape of this run";
    if (run && path_same(path, run->replay.level.path))
        return "the level of this run";
    for (int i = 0; run && i < run->replay.library.tried.count; i++)
        if (same_place(path, run->replay.library.tried.items[i]))
            return "where this run looks for a script";
    char *config = folders_config(&(RunOptions){0}), *saves = folders_saves(&(RunOptions){0});
    const char *kind = NULL;
    if (config && same_place(path, config))
        kind = "your configuration";
    else if (saves && (is_at(path, saves, "progress") || is_at(path, saves, "progress.lock")))
        kind = "your save";
    else if (saves && (is_in(path, saves, "best") || is_in(path, saves, "best/earlier")))
        kind = "among your best runs";
    free(config);
    free(saves);
    return kind;
}

static const char *kind_by_name(const char *path)
{
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (fnmatch(NAMES[i].pattern, path_name(path), 0) == 0)
            return NAMES[i].kind;
    return NULL;
}

static bool has_map(const Text *text)
{
    Reader reader = reader_open(text);
    bool found = false;
    while (!found && reader_next(&reader)) {
        const char *heading = reader_heading(&reader);
        found = heading && name_equal(heading, "map");
    }
    reader_close(&reader);
    return found;
}

/* Levels and tapes may have any name, and so may an earlier replay. */
static const char *kind_of_text(const Text *text, const char *target)
{
    Replay replay;
    Error ignored;
    bool parsed = replay_parse(&replay, text, &ignored);
    bool is_replay = parsed && replay.level.data,
         has_buttons = parsed && (tape_length(&replay.tape) || replay.tape.expectations.count);
    if (parsed)
        replay_free(&replay);
    if (is_replay)
        return NULL;
    if (has_buttons || (*text->data && name_ends_with(target, ".tape")))
        return "a tape";
    if (has_map(text))
        return "a level";
    return kind_by_name(text->path) ? kind_by_name(text->path) : kind_by_name(target);
}

static const char *kind_by_contents(const char *path)
{
    char *target = realpath(path, NULL);
    if (!target)
        return NULL;
    Text text = {0};
    Error ignored;
    const char *kind =
        text_load(&text, path, &ignored) ? kind_of_text(&text, target) : kind_by_name(target);
    text_free(&text);
    free(target);
    return kind;
}

static bool is_writable(const char *path)
{
    char *folder = path_folder(path);
    bool writable = path_exists(path) ? !path_is_folder(path) && access(path, W_OK) == 0
                                      : path_is_folder(folder) && access(folder, W_OK) == 0;
    free(folder);
    return writable;
}

bool recording_allowed(const char *path, const Run *run, const char *tape, Error *error)
{
    Place place = {.file = path};
    /* Writing to a device or a pipe replaces nothing. */
    bool is_stored = path_is_file(path) || !path_exists(path);
    const char *kind = is_stored ? kind_by_place(path, run, tape) : NULL;
    if (!kind && is_stored)
        kind = kind_by_contents(path);
    if (kind)
        return FAIL(error, place, "this is %s, and a replay would replace it (%s)", kind,
                    "give --record another file");
    return is_writable(path) ||
           FAIL(error, place,
                "cannot write here (give --record a file in a folder that you can write to)");
}
