#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

static bool continues(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

uint32_t utf8_next(const char **string)
{
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const char *bytes = (*string)++;
    uint32_t character = (unsigned char)bytes[0];
    if (character < 0x80)
        return character;
    if (character < 0xc0 || character > 0xf4)
        return UTF8_INVALID;
    int more = 1 + (character >= 0xe0) + (character >= 0xf0);
    character &= 0x3fU >> more;
    for (int i = 1; i <= more; i++) {
        if (!continues(bytes[i]))
            return UTF8_INVALID;
        character = character << 6 | ((unsigned char)bytes[i] & 0x3fU);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < SMALLEST[more] || character >= UTF8_INVALID || surrogate)
        return UTF8_INVALID;
    *string += more;
    return character;
}

void utf8_add(Buffer *buffer, uint32_t character)
{
    static const unsigned char LEAD[] = {0, 0xc0, 0xe0, 0xf0};
    unsigned char bytes[4];
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int i = more; i > 0; i--, character >>= 6)
        bytes[i] = (unsigned char)(0x80 | (character & 0x3f));
    bytes[0] = (unsigned char)(LEAD[more] | character);
    buffer_add(buffer, bytes, (size_t)more + 1);
}

bool utf8_is_valid(const char *string)
{
    while (*string)
        if (utf8_next(&string) == UTF8_INVALID)
            return false;
    return true;
}

int utf8_count(const char *start, const char *end)
{
    int count = 0;
    for (; start < end; start++)
        count += !continues(*start);
    return count;
}

bool utf8_is_printable(uint32_t character)
{
    bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    bool layout = (character >= 0x2028 && character <= 0x202e) ||
                  (character >= 0x2066 && character <= 0x2069);
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    return !control && !layout && !surrogate && character < UTF8_INVALID;
}

void utf8_copy_printable(char *copy, size_t size, const char *string)
{
    size_t used = 0;
    while (*string) {
        const char *piece = string;
        uint32_t character = utf8_next(&string);
        size_t length = (size_t)(string - piece);
        char spelt[16];
        if (!utf8_is_printable(character)) {
            if (length == 1)
                length = (size_t)snprintf(spelt, sizeof spelt, "\\x%02x", (unsigned char)*piece);
            else
                length = (size_t)snprintf(spelt, sizeof spelt, "\\u%04x", (unsigned)character);
            piece = spelt;
        }
        if (used + length >= size)
            break;
        memcpy(copy + used, piece, length);
        used += length;
    }
    copy[used] = '\0';
}
