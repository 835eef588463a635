#include "base/text.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BYTE_ORDER_MARK = 0xfeff, DOS_END_OF_FILE = 0x1a };
enum { WRITER_WAIT_MS = 1000 };

static void end_line(Buffer *out, size_t kept)
{
    out->length = kept;
    buffer_puts(out, "\n");
}

/* Of the printable ASCII that starts there, without spaces at its end. That is most of any line. */
static size_t plain_length(const char *text)
{
    size_t length = 0;
    for (size_t i = 0; text[i] >= ' ' && text[i] <= '~'; i++)
        length = text[i] == ' ' ? length : i + 1;
    return length;
}

static bool decode(Text *text, const char *path, const Buffer *raw, Error *error)
{
    const char *start = buffer_text(raw);
    Buffer out = {0};
    size_t kept = 0; /* `out` without its trailing white space */
    int line = 1, returns = 0;
    buffer_puts(&out, "");
    for (const char *next = start; next < start + raw->length;) {
        uint32_t character = utf8_next(&next);
        if (character == 0 || character == UTF8_INVALID) {
            buffer_free(&out);
            return FAIL(error, (Place){path, line + returns, 0},
                        "this is not UTF-8 text (save it as UTF-8, or convert it with iconv)");
        }
        if (character == '\r') {
            returns++;
            continue;
        }
        /* Any number of CRs before an LF make one line end; without the LF each is one. */
        for (int ends = character == '\n' ? 1 : returns; ends > 0; ends--, line++) {
            end_line(&out, kept);
            kept = out.length;
        }
        returns = 0;
        if (character == '\n' || character == BYTE_ORDER_MARK || character == DOS_END_OF_FILE)
            continue;
        utf8_add(&out, character);
        if (character != ' ' && character != '\t' && character != 0xa0) {
            size_t plain = plain_length(next);
            buffer_add(&out, next, plain);
            next += plain;
            kept = out.length;
        }
    }
    out.data[kept] = '\0';
    if (kept > 0 && out.data[kept - 1] != '\n')
        end_line(&out, kept);
    *text = (Text){memory_string(path), out.data};
    return true;
}

bool text_decode(Text *text, const char *path, const void *bytes, size_t size, Error *error)
{
    Buffer raw = {0};
    buffer_add(&raw, bytes, size);
    bool decoded = decode(text, path, &raw, error);
    buffer_free(&raw);
    return decoded;
}

static bool read_all(FILE *file, Buffer *raw, Place place, Error *error)
{
    const size_t most = (size_t)TEXT_MAX_MEGABYTES << 20;
    struct stat status;
    bool too_large = fstat(fileno(file), &status) == 0 && status.st_size > (off_t)most;
    char chunk[8192];
    for (size_t size; !too_large && (size = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        buffer_add(raw, chunk, size);
        too_large = raw->length > most;
    }
    if (too_large)
        return FAIL(error, place, "the file is too large (the limit is %d MB)", TEXT_MAX_MEGABYTES);
    if (ferror(file))
        return FAIL(error, place, "cannot read: %s", strerror(errno));
    return true;
}

/* Takes over the file, and any bytes that have been read from it. */
static bool load(Text *text, const char *path, FILE *file, Buffer raw, Error *error)
{
    Place place = {.file = path};
    bool loaded = file ? read_all(file, &raw, place, error) && decode(text, path, &raw, error)
                       : FAIL(error, place, "cannot open: %s", strerror(errno));
    if (file)
        fclose(file);
    buffer_free(&raw);
    return loaded;
}

bool text_load(Text *text, const char *path, Error *error)
{
    return load(text, path, fopen(path, "rb"), (Buffer){0}, error);
}

/* Only a read can tell a writer that is slow from none at all. */
static bool lacks_writer(int descriptor, Buffer *raw)
{
    if (poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, WRITER_WAIT_MS) != 0)
        return false;
    char first;
    ssize_t size = read(descriptor, &first, 1);
    if (size > 0)
        buffer_add(raw, &first, 1);
    return size == 0;
}

bool text_load_promptly(Text *text, const char *path, Error *error)
{
    Buffer raw = {0};
    int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        return load(text, path, NULL, raw, error);
    if (lacks_writer(descriptor, &raw)) {
        close(descriptor);
        return FAIL(error, (Place){.file = path},
                    "nothing writes to this pipe (start the writer first, or name a file)");
    }
    fcntl(descriptor, F_SETFL, 0);
    return load(text, path, fdopen(descriptor, "rb"), raw, error);
}

void text_free(Text *text)
{
    free(text->path);
    free(text->data);
    *text = (Text){0};
}
