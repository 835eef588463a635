#include "base/reader.h"

#include "base/names.h"
#include "base/utf8.h"

#include <string.h>

/* The bytes of white space at `cursor`: a space, a tab, or the no-break space of pasted text. */
static int space_at(const char *cursor)
{
    if (cursor[0] == '\xc2' && cursor[1] == '\xa0')
        return 2;
    return *cursor == ' ' || *cursor == '\t';
}

char *reader_skip_space(char *cursor)
{
    while (space_at(cursor))
        cursor += space_at(cursor);
    return cursor;
}

static char *trim(char *string)
{
    string = reader_skip_space(string);
    char *end = string;
    for (char *cursor = string; *cursor; cursor = reader_skip_space(cursor))
        end = ++cursor;
    *end = '\0';
    return string;
}

char *reader_cut_comment(char *piece)
{
    piece[strcspn(piece, "#")] = '\0';
    return trim(piece);
}

Reader reader_open(const Text *text)
{
    return (Reader){.path = text->path, .rest = text->data};
}

void reader_close(Reader *reader)
{
    buffer_free(&reader->copy);
}

bool reader_next_raw(Reader *reader)
{
    const char *end = strchr(reader->rest, '\n');
    if (!end)
        return false;
    buffer_clear(&reader->copy);
    buffer_add(&reader->copy, reader->rest, (size_t)(end - reader->rest));
    reader->original = reader->rest;
    reader->line = reader->copy.data;
    reader->rest = end + 1;
    reader->number++;
    return true;
}

bool reader_next(Reader *reader)
{
    while (reader_next_raw(reader)) {
        reader->line = reader_skip_space(reader->line);
        if (*reader->line && *reader->line != '#')
            return true;
    }
    return false;
}

Place reader_place(const Reader *reader, const char *piece)
{
    Place place = {reader->path, reader->number ? reader->number : 1, 0};
    if (piece)
        place.column =
            1 + utf8_count(reader->original, reader->original + (piece - reader->copy.data));
    return place;
}

char *reader_heading(Reader *reader)
{
    char *last = reader->copy.data + reader->copy.length - 1;
    if (*reader->line != '[' || *last != ']')
        return NULL;
    *last = '\0';
    return trim(reader->line + 1);
}

bool reader_entry(Reader *reader, Entry *entry, Error *error)
{
    char *equals = strchr(reader->line, '=');
    if (!equals || equals == reader->line)
        return FAIL(error, reader_place(reader, NULL), "cannot read '%.40s' (write key = value)",
                    reader->line);
    *equals = '\0';
    entry->key = trim(reader->line);
    entry->value = trim(equals + 1);
    entry->key_place = reader_place(reader, entry->key);
    entry->value_place = reader_place(reader, entry->value);
    return true;
}

char *reader_word(char **cursor)
{
    char *word = reader_skip_space(*cursor), *end = word;
    while (*end && !space_at(end))
        end++;
    *cursor = end + space_at(end);
    *end = '\0';
    return *word ? word : NULL;
}

bool entry_once(const Entry *entry, int *first_line, Error *error)
{
    if (*first_line)
        return FAIL(error, entry->key_place, "'%s' is repeated: line %d sets it too (keep one)",
                    entry->key, *first_line);
    *first_line = entry->key_place.line;
    return true;
}
