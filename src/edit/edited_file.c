#include "edit/edited_file.h"

#include "base/utf8.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { BLANK_SKY_ROWS = 15, BLANK_FLOOR_ROWS = 2, BLANK_COLUMNS = 72 };

bool edited_file_read(const char *path, Buffer *bytes, Error *error)
{
    Place place = {.file = path};
    if (path_exists(path) && !path_is_file(path))
        return FAIL(error, place, "this is no file (name a level, new or old)");
    FILE *file = fopen(path, "rb");
    if (!file)
        return FAIL(error, place, "cannot open: %s", strerror(errno));
    const size_t most = (size_t)TEXT_MAX_MEGABYTES << 20;
    char chunk[8192];
    for (size_t size; bytes->length <= most && (size = fread(chunk, 1, sizeof chunk, file)) > 0;)
        buffer_add(bytes, chunk, size);
    bool read = !ferror(file) || FAIL(error, place, "cannot read: %s", strerror(errno));
    fclose(file);
    return read &&
           (bytes->length <= most ||
            FAIL(error, place, "the file is too large (the limit is %d MB)", TEXT_MAX_MEGABYTES));
}

void edited_file_blank(const char *name, Buffer *out)
{
    char printable[256];
    utf8_copy_printable(printable, sizeof printable, name);
    buffer_printf(out, "name = %s\n\n[map]\n", printable);
    for (int row = 0; row < BLANK_SKY_ROWS; row++)
        buffer_puts(out, "\n");
    buffer_printf(out, "  @%*s\n", BLANK_COLUMNS - 5, ">");
    for (int cell = 1; cell <= BLANK_FLOOR_ROWS * BLANK_COLUMNS; cell++)
        buffer_puts(out, cell % BLANK_COLUMNS ? "#" : "#\n");
}

static bool start_blank(const char *path, Buffer *bytes, Error *error)
{
    char *folder = path_folder(path), *name = path_stem(path);
    bool has_folder = path_is_folder(folder) ||
                      FAIL(error, (Place){.file = folder}, "no such folder (make it first)");
    edited_file_blank(name, bytes);
    free(name);
    free(folder);
    return has_folder;
}

bool edited_file_open(EditedFile *file, const RunOptions *options, const char *path, Error *error)
{
    Buffer bytes = {0};
    bool exists = path_exists(path);
    if (!(exists ? edited_file_read : start_blank)(path, &bytes, error)) {
        buffer_free(&bytes);
        return false;
    }
    *file = (EditedFile){{memory_string(path)},
                         .saved = bytes,
                         .base = exists ? draft_hash(&bytes) : 0,
                         .revision = -1};
    document_open(&file->document, &bytes);
    char *saves = folders_saves(options), *drafts = saves ? path_join(saves, "drafts") : NULL;
    file->has_left_work = draft_open(&file->draft, drafts, path, &file->left);
    draft_reserve(&file->draft, bytes.length);
    if (file->has_left_work && draft_hash(&file->left.bytes) == file->base)
        edited_file_settle_left_work(file, false);
    free(drafts);
    free(saves);
    return true;
}

bool edited_file_close(EditedFile *file, bool discarded)
{
    bool kept = discarded || edited_file_keep_draft(file);
    if (discarded)
        draft_clear(&file->draft);
    draft_close(&file->draft);
    document_close(&file->document);
    buffer_free(&file->saved);
    buffer_free(&file->left.bytes);
    buffer_free(&file->now.bytes);
    free(file->level.path);
    return kept;
}

const Buffer *edited_file_bytes(EditedFile *file)
{
    if (file->revision != file->document.revision)
        document_write(&file->document, &file->now.bytes);
    file->revision = file->document.revision;
    return &file->now.bytes;
}

bool edited_file_is_modified(EditedFile *file)
{
    const Buffer *now = edited_file_bytes(file);
    return now->length != file->saved.length ||
           memcmp(buffer_text(now), buffer_text(&file->saved), now->length) != 0;
}

bool edited_file_keep_draft(EditedFile *file)
{
    if (file->has_left_work)
        return true;
    file->now.base = file->base;
    if (edited_file_is_modified(file))
        return draft_write(&file->draft, &file->now);
    draft_clear(&file->draft);
    return true;
}

void edited_file_settle_left_work(EditedFile *file, bool restore)
{
    if (restore) {
        document_replace(&file->document, &file->left.bytes);
        file->base = file->left.base;
    }
    buffer_free(&file->left.bytes);
    file->has_left_work = false;
    edited_file_keep_draft(file);
}

bool edited_file_has_conflict(const EditedFile *file)
{
    Buffer bytes = {0};
    bool conflicts = path_exists(file->level.path) &&
                     (!edited_file_read(file->level.path, &bytes, &(Error){0}) ||
                      draft_hash(&bytes) != file->base);
    buffer_free(&bytes);
    return conflicts;
}

static void note_saved(EditedFile *file)
{
    document_write(&file->document, &file->saved);
    file->base = draft_hash(&file->saved);
    draft_clear(&file->draft);
}

bool edited_file_save(EditedFile *file, Error *error)
{
    const char *path = file->level.path;
    /* Replacing a file needs no right to write to it, but that is what its owner has refused. */
    if (path_exists(path) && access(path, W_OK) != 0)
        return FAIL(error, (Place){.file = path}, "cannot write: %s", strerror(errno));
    if (!file_replace(path, edited_file_bytes(file), error))
        return false;
    note_saved(file);
    return true;
}

bool edited_file_reload(EditedFile *file, Error *error)
{
    Buffer bytes = {0};
    bool read = edited_file_read(file->level.path, &bytes, error);
    if (read) {
        document_replace(&file->document, &bytes);
        note_saved(file);
    }
    buffer_free(&bytes);
    return read;
}
