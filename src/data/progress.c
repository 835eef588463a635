#include "data/progress.h"

#include "base/field.h"
#include "base/file.h"
#include "base/reader.h"
#include "data/best_files.h"
#include "data/lock.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* What is not on disk yet. Applying it twice is as good as once. */
typedef struct {
    Record feats; /* with the record's name, and no times */
    Best best;    /* its ticks are 0 if there is none */
    Buffer replay;
    bool is_verdict; /* on a time that the record has */
    bool staged;     /* its replay */
} Change;

struct Progress {
    char *folder, *path; /* NULL for a guest */
    SaveStore store;     /* or zeroed */
    Reporter reporter;
    Records records; /* the save as last read, with the changes */
    LIST(Change) changes;
    HeistLog heist_changes;
};

typedef enum { SAVE_READ, SAVE_MISSING, SAVE_DAMAGED, SAVE_OFF_LIMITS } SaveState;

static void complain(const Progress *progress, const Error *error, const char *consequence)
{
    report_at(&progress->reporter, (Place){0}, "%s; %s", error->text, consequence);
}

static bool are_rivals(const Best *a, const Best *b)
{
    return a->version == b->version && !a->earlier && !b->earlier;
}

/* With a NULL `text`, it only looks. */
static bool load_replay(const Progress *progress, const char *name, const Best *best, Text *text)
{
    if (progress->store.context)
        return progress->store.read_replay(progress->store.context, name, best, text);
    return progress->folder && best_file_load(progress->folder, name, best, text);
}

/* Another game may have done as well meanwhile. */
static bool is_outdone(const Progress *progress, const Record *record, const Best *best)
{
    LIST_EACH (const Best, other, record->bests)
        if (are_rivals(other, best) && other->ticks <= best->ticks &&
            load_replay(progress, record->name, other, NULL))
            return true;
    return false;
}

static void apply(Progress *progress, const Change *change)
{
    Record *record = records_at(&progress->records, change->feats.name);
    if (!record)
        return;
    record_merge_feats(record, &change->feats);
    Best *known = record_best(record, &change->best);
    if (known && change->is_verdict) {
        known->earlier = change->best.earlier;
        known->tried_on = change->best.tried_on;
    } else if (!known && !change->is_verdict && change->best.ticks &&
               !is_outdone(progress, record, &change->best)) {
        LIST_PUSH(record->bests, best_copy(&change->best));
    }
}

static void queue(Progress *progress, const char *key, const Record *feats, const Best *best,
                  const char *replay)
{
    Change change = {.feats.name = record_name(key), .is_verdict = !feats};
    if (feats)
        record_merge_feats(&change.feats, feats);
    if (best)
        change.best = best_copy(best);
    if (best && replay)
        buffer_puts(&change.replay, replay);
    LIST_PUSH(progress->changes, change);
    apply(progress, &change);
}

static void forget_changes(Progress *progress)
{
    LIST_EACH (Change, change, progress->changes) {
        free(change->feats.name);
        best_free(&change->best);
        buffer_free(&change->replay);
    }
    LIST_FREE(progress->changes);
    heist_log_free(&progress->heist_changes);
}

static void adopt(Progress *progress, Records records)
{
    records_free(&progress->records);
    progress->records = records;
    LIST_EACH (const Change, change, progress->changes)
        apply(progress, change);
    heist_log_merge(&progress->records.heists, &progress->heist_changes);
}

static bool read_store(Progress *progress, Error *error)
{
    Records records;
    bool read = progress->store.read(progress->store.context, &records, error);
    if (read)
        adopt(progress, records);
    return read;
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
        adopt(progress, records);
        state = SAVE_READ;
    }
    text_free(&text);
    return state;
}

/* `error` holds the damage to start with. */
static bool set_aside(const Progress *progress, Error *error)
{
    Error ignored;
    char *name = file_set_aside(progress->path, "damaged", &ignored);
    if (!name)
        return FAIL(error, (Place){.file = progress->path},
                    "the save is damaged, and cannot be set aside: %s", strerror(errno));
    report_at(&progress->reporter, (Place){0}, "%s; the damaged save is set aside as %s",
              error->text, path_name(name));
    free(name);
    return true;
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

static void drop_slower(Record *record, const Best *faster)
{
    int count = 0;
    LIST_EACH (Best, best, record->bests) {
        if (are_rivals(best, faster) && best->ticks > faster->ticks)
            best_free(best);
        else
            record->bests.items[count++] = *best;
    }
    record->bests.count = count;
}

static bool stage(Progress *progress, Change *change, Error *error)
{
    const char *name = change->feats.name;
    Record *record = records_find(&progress->records, name);
    change->staged = false;
    if (!change->replay.length || !record || !record_best(record, &change->best) ||
        best_file_load(progress->folder, name, &change->best, NULL))
        return true;
    change->staged = best_file_stage(progress->folder, name, &change->best, &change->replay, error);
    if (change->staged)
        drop_slower(record, &change->best);
    return change->staged;
}

typedef enum { NOT_SAVED, SAVED_BUT_A_REPLAY, SAVED } SaveResult;

/* Replacing the save is the one step that decides. Needs the lock. */
static SaveResult write_changes(Progress *progress, Error *error)
{
    SaveResult saving = SAVED;
    LIST_EACH (Change, change, progress->changes)
        if (!stage(progress, change, error))
            saving = SAVED_BUT_A_REPLAY;
    Buffer out = {0};
    records_write(&progress->records, &out);
    bool written = file_replace(progress->path, &out, error);
    buffer_free(&out);
    if (!written) {
        LIST_EACH (const Change, change, progress->changes)
            if (change->staged)
                best_file_remove(progress->folder, change->feats.name, &change->best);
        return NOT_SAVED;
    }
    forget_changes(progress);
    Error unsettled;
    if (!best_files_settle(progress->folder, &progress->records, &unsettled))
        complain(progress, &unsettled, "the best run is saved, but is not in its place yet");
    return saving;
}

static void announce(const Progress *progress, SaveResult saving, const Error *error)
{
    if (saving == NOT_SAVED)
        complain(progress, error, "progress is not saved");
    else if (saving == SAVED_BUT_A_REPLAY)
        complain(progress, error, "the time is saved, but not its replay");
}

static SaveResult save_in_store(Progress *progress, Error *error)
{
    const SaveStore *store = &progress->store;
    store->begin(store->context);
    read_store(progress, error);
    LIST_EACH (const Change, change, progress->changes) {
        Record *record = records_find(&progress->records, change->feats.name);
        if (change->replay.length && record && record_best(record, &change->best)) {
            store->write_replay(store->context, record->name, &change->best, change->replay.data);
            drop_slower(record, &change->best);
        }
    }
    if (!store->commit(store->context, &progress->records, error))
        return NOT_SAVED;
    forget_changes(progress);
    return SAVED;
}

static SaveResult save(Progress *progress, Error *error)
{
    bool has_changes = progress->changes.count || !heist_log_is_empty(&progress->heist_changes);
    if (progress->store.context && has_changes)
        return save_in_store(progress, error);
    if (!progress->path || !has_changes)
        return SAVED;
    Lock lock;
    if (!begin_change(progress, &lock, error))
        return NOT_SAVED;
    SaveResult saving = write_changes(progress, error);
    lock_release(lock);
    return saving;
}

/* Clears up after a game that was killed as it saved. */
static void recover(Progress *progress)
{
    file_sweep(progress->folder);
    PathList drafts = path_list(progress->folder, "progress.[1-9]*.new"); /* of an older gulch */
    Error ignored;
    Lock lock;
    if ((drafts.count || !best_files_are_settled(progress->folder)) &&
        begin_change(progress, &lock, &ignored)) {
        LIST_EACH (char *const, draft, drafts)
            unlink(*draft);
        best_files_settle(progress->folder, &progress->records, &ignored);
        lock_release(lock);
    }
    path_list_free(&drafts);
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
    if (state == SAVE_READ || state == SAVE_MISSING)
        recover(progress);
    else if (state == SAVE_DAMAGED && begin_change(progress, &lock, &error))
        lock_release(lock);
    else
        complain(progress, &error, "the save is left as it is, and progress is not saved");
    return progress;
}

Progress *progress_open_store(SaveStore store, Reporter reporter)
{
    Progress *progress = progress_open(NULL, reporter);
    progress->store = store;
    Error error;
    if (!read_store(progress, &error))
        complain(progress, &error, "you can play, but progress is not saved");
    return progress;
}

void progress_close(Progress *progress)
{
    if (!progress)
        return;
    save(progress, &(Error){0}); /* the player has heard of any failure */
    forget_changes(progress);
    records_free(&progress->records);
    free(progress->path);
    free(progress->folder);
    free(progress);
}

void progress_refresh(Progress *progress)
{
    Error ignored; /* the next change will meet it */
    if (progress->path)
        read_save(progress, &ignored);
    if (progress->store.context)
        read_store(progress, &ignored);
}

static Record *find(const Progress *progress, const char *key)
{
    char *name = record_name(key);
    Record *record = records_find(&progress->records, name);
    free(name);
    return record;
}

Record progress_record(const Progress *progress, const char *key)
{
    const Record *found = find(progress, key);
    return found ? *found : (Record){0};
}

const Records *progress_records(const Progress *progress)
{
    return &progress->records;
}

bool progress_replay(const Progress *progress, const char *key, const Best *best, Text *text)
{
    const Record *record = find(progress, key);
    if (!record)
        return false;
    Error ignored;
    LIST_EACH (const Change, change, progress->changes)
        if (change->replay.length && strcmp(change->feats.name, record->name) == 0 &&
            change->best.ticks == best->ticks && change->best.version == best->version)
            return text_decode(text, key, change->replay.data, change->replay.length, &ignored);
    return load_replay(progress, record->name, best, text);
}

void progress_add(Progress *progress, const char *key, const Record *feats, const Best *best,
                  const char *replay)
{
    queue(progress, key, feats, best, replay);
    Error error;
    announce(progress, save(progress, &error), &error);
}

void progress_judge(Progress *progress, const char *key, const Best *best)
{
    queue(progress, key, NULL, best, NULL);
    save(progress, &(Error){0}); /* a verdict can be reached again */
}

void progress_add_heists(Progress *progress, const HeistLog *news)
{
    heist_log_merge(&progress->heist_changes, news);
    heist_log_merge(&progress->records.heists, news);
    Error error;
    announce(progress, save(progress, &error), &error);
}

/* Needs the lock. */
static SaveResult remove_record(Progress *progress, Record *record, Error *error)
{
    LIST_EACH (const Best, best, record->bests)
        best_file_remove(progress->folder, record->name, best);
    record_clear(record);
    return write_changes(progress, error);
}

void progress_forget(Progress *progress, const char *key)
{
    Error ignored; /* the record merely stays */
    Lock lock;
    if (!progress->path || !begin_change(progress, &lock, &ignored))
        return;
    Record *record = find(progress, key);
    if (record)
        remove_record(progress, record, &ignored);
    lock_release(lock);
}

static void copy_record(Progress *progress, const char *from, const char *to)
{
    Record record = progress_record(progress, from);
    queue(progress, to, &record, NULL, NULL);
    LIST_EACH (const Best, best, record.bests) {
        Text replay = {0};
        progress_replay(progress, from, best, &replay);
        queue(progress, to, &record, best, replay.data);
        text_free(&replay);
    }
}

/* The old record goes only when the new one is whole on disk. Needs the lock. */
static SaveResult finish_move(Progress *progress, const char *from, const char *to, Error *error)
{
    SaveResult saving = write_changes(progress, error);
    Record *record = find(progress, from);
    if (saving != SAVED || !record || !find(progress, to))
        return saving;
    return remove_record(progress, record, error);
}

void progress_move(Progress *progress, const char *from, const char *to)
{
    if (!progress_record(progress, from).won || strcmp(from, to) == 0)
        return;
    Error error;
    Lock lock;
    bool locked = progress->path && begin_change(progress, &lock, &error);
    copy_record(progress, from, to);
    SaveResult saving = locked ? finish_move(progress, from, to, &error) : NOT_SAVED;
    if (locked)
        lock_release(lock);
    if (progress->path)
        announce(progress, saving, &error);
}
