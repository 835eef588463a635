#include "base/text.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { BYTE_ORDER_MARK = 0xfeff, DOS_END_OF_FILE = 0x1a };

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG } Encoding;

static Encoding sniff(const unsigned char *bytes, size_t size)
{
    if (size < 2)
        return UTF8;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1] && size % 2 == 0))
        return UTF16_LITTLE;
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1] && size % 2 == 0))
        return UTF16_BIG;
    return UTF8;
}

typedef struct {
    const char *next, *end; /* `end` holds a NUL */
    Encoding encoding;
    bool guessed;
} Decoder;

static uint32_t next_unit(Decoder *decoder)
{
    if (decoder->end - decoder->next < 2) {
        decoder->next = decoder->end;
        return 0;
    }
    uint32_t first = (unsigned char)*decoder->next++, second = (unsigned char)*decoder->next++;
    return decoder->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(Decoder *decoder)
{
    uint32_t high = next_unit(decoder);
    if (high < 0xd800 || high > 0xdfff)
        return high;
    uint32_t low = next_unit(decoder);
    if (high > 0xdbff || low < 0xdc00 || low > 0xdfff)
        return 0;
    return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

static uint32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t FROM_0X80[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    return byte < 0xa0 ? FROM_0X80[byte & 0x1f] : byte;
}

/* 0 for anything that is not text. */
static uint32_t next_character(Decoder *decoder)
{
    if (decoder->encoding != UTF8)
        return next_utf16(decoder);
    uint32_t character = utf8_next(&decoder->next);
    if (character != UTF8_INVALID)
        return character;
    decoder->guessed = true;
    return from_windows_1252((unsigned char)decoder->next[-1]);
}

static void end_line(Buffer *out, size_t kept)
{
    out->length = kept;
    buffer_puts(out, "\n");
}

static bool normalise(Text *text, const char *path, const Buffer *raw, Error *error)
{
    const char *bytes = buffer_text(raw);
    Decoder decoder = {bytes, bytes + raw->length, sniff((const unsigned char *)bytes, raw->length),
                       false};
    Buffer out = {0};
    size_t kept = 0; /* `out` without its trailing white space */
    int line = 1, guessed_line = 0, returns = 0;
    buffer_puts(&out, "");
    while (decoder.next < decoder.end) {
        uint32_t character = next_character(&decoder);
        if (character == 0) {
            buffer_free(&out);
            return FAIL(error, (Place){path, line, 0},
                        "this is not a text file (save it as UTF-8)");
        }
        if (decoder.guessed && !guessed_line)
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

bool text_decode(Text *text, const char *path, const void *bytes, size_t size, Error *error)
{
    Buffer raw = {0};
    buffer_add(&raw, bytes, size);
    bool decoded = normalise(text, path, &raw, error);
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

bool text_load(Text *text, const char *path, Error *error)
{
    Place place = {.file = path};
    FILE *file = fopen(path, "rb");
    if (!file)
        return FAIL(error, place, "cannot open: %s", strerror(errno));
    Buffer raw = {0};
    bool loaded = read_all(file, &raw, place, error) && normalise(text, path, &raw, error);
    fclose(file);
    buffer_free(&raw);
    return loaded;
}

Text text_copy(const Text *text)
{
    return (Text){memory_string(text->path), memory_string(text->data), text->guessed_line};
}

void text_free(Text *text)
{
    free(text->path);
    free(text->data);
    *text = (Text){0};
}
