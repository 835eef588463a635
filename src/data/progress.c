#include "data/progress.h"

#include "base/field.h"
#include "base/file.h"
#include "base/reader.h"
#include "data/lock.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A victory that is not on disk yet. */
typedef struct {
    char *name;
    Victory victory;
    Buffer replay;
    bool is_best;
    bool unrivalled; /* the save has no time to compare it with */
} Unsaved;

struct Progress {
    char *folder, *path; /* NULL for a guest */
    Reporter reporter;
    Records records; /* the save as last read, with the unsaved victories */
    LIST(Unsaved) unsaved;
};

typedef enum { SAVE_READ, SAVE_MISSING, SAVE_DAMAGED, SAVE_OFF_LIMITS } SaveState;

static void complain(const Progress *progress, const Error *error, const char *consequence)
{
    report_at(&progress->reporter, (Place){0}, "%s; %s", error->text, consequence);
}

static Honours apply(Records *records, Unsaved *unsaved)
{
    const Victory *victory = &unsaved->victory;
    Record *record = records_at(records, unsaved->name);
    unsaved->is_best = false;
    if (!record)
        return (Honours){0};
    Honours honours = {.first_win = !record->won,
                       .previous_ticks = record->version == victory->version ? record->ticks : 0};
    unsaved->unrivalled = !record->ticks;
    record->won = true;
    if (victory->assisted)
        return honours;
    honours.most_gems = victory->gems > record->gems;
    if (honours.most_gems)
        record->gems = victory->gems;
    honours.best_time = !honours.previous_ticks || victory->ticks < honours.previous_ticks;
    if (honours.best_time) {
        record->ticks = victory->ticks;
        record->version = victory->version;
    }
    unsaved->is_best = honours.best_time;
    return honours;
}

/* Takes over the records only if the save is whole. */
static SaveState read_save(Progress *progress, Error *error)
{
    const char *path = progress->path;
    if (access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return SAVE_MISSING;
    Text text;
    if (!text_load(&text, path, error))
        return path_is_file(path) && access(path, R_OK) == 0 ? SAVE_DAMAGED : SAVE_OFF_LIMITS;
    Records records;
    SaveState state = text_format(&text) > SAVE_FORMAT ? SAVE_OFF_LIMITS : SAVE_DAMAGED;
    if (records_parse(&records, &text, error)) {
        records_free(&progress->records);
        progress->records = records;
        LIST_EACH (Unsaved, unsaved, progress->unsaved)
            apply(&progress->records, unsaved);
        state = SAVE_READ;
    }
    text_free(&text);
    return state;
}

static char *unused_name(const char *path, const char *label)
{
    char *name = NULL;
    struct stat status;
    for (int number = 1; !name || lstat(name, &status) == 0; number++) {
        free(name);
        name = string_format("%s.%s-%d", path, label, number);
    }
    return name;
}

/* `error` holds the damage to start with. */
static bool set_aside(const Progress *progress, Error *error)
{
    char *name = unused_name(progress->path, "damaged");
    bool moved = rename(progress->path, name) == 0 ||
                 FAIL(error, (Place){.file = progress->path},
                      "the save is damaged, and cannot be set aside: %s", strerror(errno));
    if (moved)
        report_at(&progress->reporter, (Place){0}, "%s; the damaged save is set aside as %s",
                  error->text, path_name(name));
    free(name);
    return moved;
}

/* Takes the lock and brings the records up to date. If true, the save may be replaced. */
static bool begin_change(Progress *progress, Lock *lock, Error *error)
{
    if (!lock_take(lock, progress->path, error))
        return false;
    SaveState state = read_save(progress, error);
    bool ready = state == SAVE_DAMAGED ? set_aside(progress, error) : state != SAVE_OFF_LIMITS;
    if (!ready)
        lock_release(*lock);
    return ready;
}

Progress *progress_open(const char *folder, Reporter reporter)
{
    Progress *progress = memory_zeroed(1, sizeof *progress);
    progress->reporter = reporter;
    if (!folder)
        return progress;
    progress->folder = memory_string(folder);
    progress->path = path_join(folder, "progress");
    Error error;
    Lock lock;
    SaveState state = read_save(progress, &error);
    if (state == SAVE_DAMAGED && begin_change(progress, &lock, &error))
        lock_release(lock);
    else if (state == SAVE_DAMAGED || state == SAVE_OFF_LIMITS)
        complain(progress, &error, "the save is left as it is, and progress is not saved");
    return progress;
}

static char *replay_path(const Progress *progress, const char *name)
{
    return string_format("%s/best/%s.replay", progress->folder ? progress->folder : ".", name);
}

static bool may_replace(const char *path, Error *error)
{
    Text text = {0};
    bool newer = text_load(&text, path, error) && text_format(&text) > FORMAT_NEWEST;
    text_free(&text);
    return !newer ||
           FAIL(error, (Place){path, 1, 0}, "this replay is in a newer format (upgrade gulch)");
}

/* A replay whose time was lost with a damaged save may well be the better one. */
static bool keep_unlisted(const char *path, Error *error)
{
    char *name = unused_name(path, "old");
    bool kept = rename(path, name) == 0 || errno == ENOENT ||
                FAIL(error, (Place){.file = path}, "cannot set it aside: %s", strerror(errno));
    free(name);
    return kept;
}

static void write_replay(const Progress *progress, const Unsaved *unsaved)
{
    char *path = replay_path(progress, unsaved->name), *folder = path_folder(path);
    Error error;
    if (!may_replace(path, &error) || !file_make_folders(folder, &error) ||
        (unsaved->unrivalled && !keep_unlisted(path, &error)) ||
        !file_replace(path, &unsaved->replay, &error))
        complain(progress, &error, "the time is saved, but not its replay");
    free(folder);
    free(path);
}

static void forget_unsaved(Progress *progress)
{
    LIST_EACH (Unsaved, unsaved, progress->unsaved) {
        free(unsaved->name);
        buffer_free(&unsaved->replay);
    }
    LIST_FREE(progress->unsaved);
}

/* The save goes first, so that an old replay gives way only to a time that is on disk. */
static bool write_save(Progress *progress, Error *error)
{
    Buffer out = {0};
    records_write(&progress->records, &out);
    bool written = file_replace(progress->path, &out, error);
    buffer_free(&out);
    if (!written)
        return false;
    LIST_EACH (const Unsaved, unsaved, progress->unsaved)
        if (unsaved->is_best && unsaved->replay.length)
            write_replay(progress, unsaved);
    forget_unsaved(progress);
    return true;
}

static Honours remember(Progress *progress, const char *key, Victory victory)
{
    Unsaved unsaved = {.name = record_name(key), .victory = victory};
    unsaved.victory.replay = NULL;
    Honours honours = apply(&progress->records, &unsaved);
    if (honours.best_time && victory.replay)
        buffer_puts(&unsaved.replay, victory.replay);
    LIST_PUSH(progress->unsaved, unsaved);
    return honours;
}

Honours progress_report(Progress *progress, const char *key, Victory victory)
{
    if (!progress->path)
        return remember(progress, key, victory);
    Error error;
    Lock lock;
    bool locked = begin_change(progress, &lock, &error);
    Honours honours = remember(progress, key, victory);
    bool saved = locked && write_save(progress, &error);
    if (locked)
        lock_release(lock);
    if (!saved)
        complain(progress, &error, "progress is not saved");
    return honours;
}

Record progress_record(const Progress *progress, const char *key)
{
    char *name = record_name(key);
    const Record *found = records_find(&progress->records, name);
    Record record = found ? *found : (Record){0};
    record.name = NULL;
    free(name);
    return record;
}

bool progress_best_replay(const Progress *progress, const char *key, Text *text)
{
    char *name = record_name(key), *path = replay_path(progress, name);
    const Buffer *newest = NULL;
    LIST_EACH (const Unsaved, unsaved, progress->unsaved)
        if (unsaved->is_best && unsaved->replay.length && strcmp(unsaved->name, name) == 0)
            newest = &unsaved->replay;
    Error ignored;
    bool found = newest ? text_decode(text, path, newest->data, newest->length, &ignored)
                        : progress->folder && text_load(text, path, &ignored);
    free(path);
    free(name);
    return found;
}

void progress_close(Progress *progress)
{
    if (!progress)
        return;
    forget_unsaved(progress);
    records_free(&progress->records);
    free(progress->path);
    free(progress->folder);
    free(progress);
}
