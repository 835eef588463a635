#include "base/text.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BYTE_ORDER_MARK = 0xfeff, REPLACEMENT = 0xfffd, DOS_END_OF_FILE = 0x1a };
enum { WRITER_WAIT_MS = 1000 };

static void end_line(Buffer *out, size_t kept)
{
    out->length = kept;
    buffer_puts(out, "\n");
}

/* A NUL stands for anything that is not text. The first `sure` bytes took no guessing. */
static bool normalise(Text *text, const char *path, const Buffer *utf8, size_t sure, Error *error)
{
    const char *start = buffer_text(utf8);
    Buffer out = {0};
    size_t kept = 0; /* `out` without its trailing white space */
    int line = 1, guessed_line = 0, returns = 0;
    buffer_puts(&out, "");
    for (const char *next = start; next < start + utf8->length;) {
        uint32_t character = utf8_next(&next);
        if (character == 0) {
            buffer_free(&out);
            return FAIL(error, (Place){path, line, 0},
                        "this is not a text file (save it as UTF-8)");
        }
        if (next > start + sure && !guessed_line)
            guessed_line = line;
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
        if (character != ' ' && character != '\t' && character != 0xa0)
            kept = out.length;
    }
    out.data[kept] = '\0';
    if (kept > 0 && out.data[kept - 1] != '\n')
        end_line(&out, kept);
    *text = (Text){memory_string(path), out.data, guessed_line};
    return true;
}

/* The name of the UTF-16 that has such a mark, or such a first character; else NULL. */
static const char *kind_of_utf16(const Buffer *raw)
{
    const unsigned char *bytes = (const unsigned char *)buffer_text(raw);
    bool even = raw->length % 2 == 0;
    if (raw->length < 2)
        return NULL;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1] && even))
        return "UTF-16LE";
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1] && even))
        return "UTF-16BE";
    return NULL;
}

/* Where the UTF-8 that starts at `from` ends. */
static size_t end_of_utf8(const Buffer *raw, size_t from)
{
    while (from < raw->length) {
        const char *next = raw->data + from;
        if ((unsigned char)*next < 0x80)
            next++;
        else if (utf8_next(&next) == UTF8_INVALID)
            break;
        from = (size_t)(next - raw->data);
    }
    return from;
}

/* Stops at the first bytes that mean nothing, and adds a NUL for them. */
static void convert(iconv_t converter, char *bytes, size_t size, Buffer *utf8)
{
    for (size_t before = 0; size > 0 && size != before;) {
        char chunk[8192], *end = chunk;
        size_t room = sizeof chunk;
        before = size;
        iconv(converter, &bytes, &size, &end, &room);
        buffer_add(utf8, chunk, (size_t)(end - chunk));
    }
    if (size > 0)
        utf8_add(utf8, 0);
}

/* A file that two editors have saved has both encodings in it, so only stray bytes convert. */
static void convert_strays(iconv_t converter, const Buffer *raw, Buffer *utf8)
{
    for (size_t from = 0, stray; from < raw->length; from = stray + 1) {
        stray = end_of_utf8(raw, from);
        buffer_add(utf8, raw->data + from, stray - from);
        if (stray == raw->length)
            break;
        /* Windows-1252 leaves these undefined, and libraries differ on what to make of them. */
        if (strchr("\x81\x8d\x8f\x90\x9d", raw->data[stray]))
            utf8_add(utf8, REPLACEMENT);
        else
            convert(converter, raw->data + stray, 1, utf8);
    }
}

/* UTF-8 does without iconv, whose modules a static build may lack. */
static bool decode(Text *text, const char *path, const Buffer *raw, Error *error)
{
    const char *utf16 = kind_of_utf16(raw), *encoding = utf16 ? utf16 : "WINDOWS-1252";
    size_t sure = utf16 ? 0 : end_of_utf8(raw, 0);
    if (sure == raw->length)
        return normalise(text, path, raw, sure, error);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return FAIL(error, (Place){.file = path}, "this system cannot read %s (save it as UTF-8)",
                    encoding);
    Buffer utf8 = {0};
    if (utf16)
        convert(converter, raw->data, raw->length, &utf8);
    else
        convert_strays(converter, raw, &utf8);
    iconv_close(converter);
    bool decoded = normalise(text, path, &utf8, utf16 ? utf8.length : sure, error);
    buffer_free(&utf8);
    return decoded;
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
