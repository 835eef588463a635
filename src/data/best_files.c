#include "data/best_files.h"

#include "base/file.h"
#include "data/replay.h"

#include <inttypes.h>
#include <unistd.h>

typedef enum { NEWEST, EARLIER, STAGED, LOCATION_COUNT } Location;

static char *path_in(Location location, const char *saves, const char *name, const Best *best)
{
    if (location == NEWEST)
        return string_format("%s/best/%s.replay", saves, name);
    return string_format("%s/best/%s%s.%016" PRIx64 "-%d.%s", saves,
                         location == EARLIER ? "earlier/" : "", name, best->version, best->ticks,
                         location == EARLIER ? "replay" : "new");
}

/* The length of the replay if it was made on that version, or else 0. */
static int ticks_on(const Text *text, uint64_t version)
{
    Replay replay;
    Error ignored;
    if (!replay_parse(&replay, text, &ignored))
        return 0;
    /* An old save may leave the scripts that were loaded in mid-run out of the version. */
    int scripts = replay.level.data ? replay.library.scripts.count : -1;
    while (scripts >= 0 && replay_version(&replay, scripts) != version)
        scripts--;
    int ticks = scripts >= 0 ? tape_length(&replay.tape) : 0;
    replay_free(&replay);
    return ticks;
}

static bool load_if_of(const char *path, const Best *best, Text *text)
{
    Text found = {0};
    Error ignored;
    bool matches = path_is_file(path) && text_load(&found, path, &ignored) &&
                   ticks_on(&found, best->version) == best->ticks;
    if (matches && text)
        *text = found;
    else
        text_free(&found);
    return matches;
}

bool best_file_load(const char *saves, const char *name, const Best *best, Text *text)
{
    bool found = false;
    for (Location location = NEWEST; !found && location < LOCATION_COUNT; location++) {
        char *path = path_in(location, saves, name, best);
        found = load_if_of(path, best, text);
        free(path);
    }
    return found;
}

void best_file_remove(const char *saves, const char *name, const Best *best)
{
    for (Location location = NEWEST; location < LOCATION_COUNT; location++) {
        char *path = path_in(location, saves, name, best);
        if (load_if_of(path, best, NULL))
            unlink(path);
        free(path);
    }
}

static bool may_replace(const char *path, Error *error)
{
    Text text = {0};
    bool newer =
        path_is_file(path) && text_load(&text, path, error) && text_format(&text) > FORMAT_NEWEST;
    text_free(&text);
    return !newer ||
           FAIL(error, (Place){path, 1, 0}, "this replay is in a newer format (upgrade gulch)");
}

static bool make_folder_for(const char *path, Error *error)
{
    char *folder = path_folder(path);
    bool made = file_make_folders(folder, error);
    free(folder);
    return made;
}

bool best_file_stage(const char *saves, const char *name, const Best *best, const Buffer *replay,
                     Error *error)
{
    char *newest = path_in(NEWEST, saves, name, best), *staged = path_in(STAGED, saves, name, best);
    unlink(staged); /* half of one, that a kill left */
    bool written = may_replace(newest, error) && make_folder_for(staged, error) &&
                   file_create(staged, replay, error);
    free(staged);
    free(newest);
    return written;
}

static bool set_aside(const char *path, Error *error)
{
    if (!path_exists(path))
        return true;
    char *name = file_set_aside(path, "old", error);
    bool moved = name != NULL;
    free(name);
    return moved;
}

/* Makes way for the replay of `successor`. */
static bool retire(const char *newest, const char *saves, const Record *record,
                   const Best *successor, Error *error)
{
    Text text;
    if (!path_is_file(newest) || !text_load(&text, newest, error))
        return set_aside(newest, error);
    char *earlier = NULL;
    LIST_EACH (const Best, best, record->bests)
        if (!earlier && ticks_on(&text, best->version) == best->ticks)
            earlier = path_in(EARLIER, saves, record->name, best);
    bool beaten = ticks_on(&text, successor->version) > successor->ticks;
    bool retired = earlier ? make_folder_for(earlier, error) && set_aside(earlier, error) &&
                                 file_rename(newest, earlier, error)
                           : beaten || set_aside(newest, error);
    free(earlier);
    text_free(&text);
    return retired;
}

static bool settle_record(const char *saves, const Record *record, Error *error)
{
    bool settled = true;
    LIST_EACH (const Best, best, record->bests) {
        char *staged = path_in(STAGED, saves, record->name, best);
        char *newest = path_in(NEWEST, saves, record->name, best);
        if (settled && load_if_of(staged, best, NULL))
            settled =
                retire(newest, saves, record, best, error) && file_rename(staged, newest, error);
        free(newest);
        free(staged);
    }
    return settled;
}

/* The pattern takes in NAME.replay.PID.new, which a kill made an older gulch leave. */
static PathList list_staged(const char *saves)
{
    char *folder = path_join(saves, "best");
    PathList staged = path_list(folder, "*.*[0-9].new");
    free(folder);
    return staged;
}

bool best_files_are_settled(const char *saves)
{
    PathList staged = list_staged(saves);
    bool settled = !staged.count;
    path_list_free(&staged);
    return settled;
}

bool best_files_settle(const char *saves, const Records *records, Error *error)
{
    PathList staged = list_staged(saves);
    bool settled = true;
    LIST_EACH (char *const, path, staged) {
        char *stem = path_stem(*path), *name = path_stem(stem);
        const Record *record = records_find(records, name);
        if (!record || settle_record(saves, record, error))
            unlink(*path);
        else
            settled = false;
        free(name);
        free(stem);
    }
    path_list_free(&staged);
    return settled;
}
