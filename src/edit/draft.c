#include "edit/draft.h"

#include "base/field.h"
#include "base/file.h"
#include "base/random.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A file is this, a line of numbers in 16 hexadecimal digits each, the level, and spare room. */
#define MAGIC "gulch draft 1"

enum { NUMBER, LENGTH, HASH, BASE, FIELDS };
enum { FIELD_SIZE = 17, HEAD_SIZE = sizeof MAGIC + (size_t)FIELDS * FIELD_SIZE };
enum { MOST_EDITORS = 8, SPARE_BYTES = 64 << 10 };

uint64_t draft_hash(const Buffer *bytes)
{
    uint64_t hash = hash_word(0, bytes->length), word = 0;
    for (size_t i = 0; i < bytes->length; i++) {
        word = word << 8 | (unsigned char)bytes->data[i];
        if (i % 8 == 7)
            hash = hash_word(hash, word);
    }
    return hash_word(hash, word);
}

static size_t size_of(int file)
{
    struct stat status;
    return fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
}

/* Returns the number of its write, or 0 if it holds no whole one. */
static uint64_t read_file(int file, Work *work)
{
    char head[HEAD_SIZE];
    uint64_t fields[FIELDS];
    *work = (Work){0};
    if (pread(file, head, sizeof head, 0) != HEAD_SIZE || memcmp(head, MAGIC, strlen(MAGIC)) != 0)
        return 0;
    for (size_t i = 0; i < FIELDS; i++) {
        char *digits = head + sizeof MAGIC + i * FIELD_SIZE;
        digits[FIELD_SIZE - 1] = '\0';
        if (!unsigned_parse(digits, 16, &fields[i]))
            return 0;
    }
    if (fields[LENGTH] > size_of(file))
        return 0;
    size_t length = (size_t)fields[LENGTH];
    *work = (Work){{memory_zeroed(length + 1, 1), length, length + 1}, fields[BASE]};
    bool is_whole = pread(file, work->bytes.data, length, HEAD_SIZE) == (ssize_t)length &&
                    draft_hash(&work->bytes) == fields[HASH];
    return is_whole ? fields[NUMBER] : 0;
}

/* `work` may be NULL, to ask only whether there is any. */
static bool read_newer(Draft *draft, Work *work)
{
    Work works[2];
    uint64_t numbers[] = {read_file(draft->files[0], &works[0]),
                          read_file(draft->files[1], &works[1])};
    int newer = numbers[1] > numbers[0];
    draft->number = numbers[newer];
    buffer_free(&works[!newer].bytes);
    if (work && draft->number)
        *work = works[newer];
    else
        buffer_free(&works[newer].bytes);
    return draft->number > 0;
}

static void let_go(Draft *draft)
{
    for (int i = 0; i < 2; i++) {
        if (draft->files[i] >= 0)
            close(draft->files[i]);
        free(draft->paths[i]);
    }
    *draft = (Draft){.files = {-1, -1}};
}

static bool take_pair(Draft *draft, const char *stem, int pair, int flags)
{
    let_go(draft);
    for (int i = 0; i < 2; i++) {
        draft->paths[i] = string_format("%s.%d%c", stem, pair, 'a' + i);
        draft->files[i] = open(draft->paths[i], O_RDWR | O_CLOEXEC | flags, 0600);
    }
    return draft->files[1] >= 0 &&
           fcntl(draft->files[0], F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0;
}

/* The same by whatever way the file is named, and whether or not it exists yet. */
static char *stem_for(const char *folder, const char *level_path)
{
    char *real = realpath(level_path, NULL);
    const char *path = real ? real : level_path;
    char *parent = path_folder(path), *real_parent = realpath(parent, NULL);
    uint64_t hash =
        hash_string(hash_string(0, real_parent ? real_parent : parent), path_name(path));
    char *stem = string_format("%s/%016" PRIx64, folder, hash);
    free(real_parent);
    free(parent);
    free(real);
    return stem;
}

bool draft_open(Draft *draft, const char *folder, const char *level_path, Work *left)
{
    *draft = (Draft){.files = {-1, -1}};
    if (!folder || !file_make_folders(folder, &(Error){0}))
        return false;
    char *stem = stem_for(folder, level_path);
    bool found = false;
    for (int pair = 0; !found && pair < MOST_EDITORS; pair++)
        found = take_pair(draft, stem, pair, 0) && read_newer(draft, left);
    bool taken = found;
    for (int pair = 0; !taken && pair < MOST_EDITORS; pair++)
        taken = take_pair(draft, stem, pair, O_CREAT);
    if (!taken)
        let_go(draft);
    free(stem);
    return found;
}

/* Blank lines, since a file system may not store zeros. */
void draft_reserve(const Draft *draft, size_t size)
{
    for (int i = 0; i < 2 && draft->files[i] >= 0; i++) {
        size_t has = size_of(draft->files[i]);
        if (has >= size + SPARE_BYTES / 2)
            continue;
        size_t more = size + size / 2 + SPARE_BYTES - has;
        char *blanks = memset(memory_resize(NULL, more), '\n', more);
        ssize_t written = pwrite(draft->files[i], blanks, more, (off_t)has);
        (void)written;
        free(blanks);
    }
}

bool draft_write(Draft *draft, const Work *work)
{
    uint64_t fields[FIELDS] = {draft->number + 1, work->bytes.length, draft_hash(&work->bytes),
                               work->base};
    Buffer text = {0};
    buffer_puts(&text, MAGIC " ");
    for (int i = 0; i < FIELDS; i++)
        buffer_printf(&text, "%016" PRIx64 "%c", fields[i], i == FIELDS - 1 ? '\n' : ' ');
    buffer_add(&text, buffer_text(&work->bytes), work->bytes.length);
    bool written =
        pwrite(draft->files[fields[NUMBER] % 2], text.data, text.length, 0) == (ssize_t)text.length;
    draft->number += written;
    draft_reserve(draft, text.length);
    buffer_free(&text);
    return written;
}

/* The older goes first, lest it come to pass for the newer. */
void draft_clear(const Draft *draft)
{
    for (uint64_t i = 1; i <= 2; i++) {
        ssize_t written = pwrite(draft->files[(draft->number + i) % 2], "\n", 1, 0);
        (void)written;
    }
}

void draft_close(Draft *draft)
{
    if (draft->paths[0] && !read_newer(draft, NULL)) {
        unlink(draft->paths[1]);
        unlink(draft->paths[0]);
    }
    let_go(draft);
}
