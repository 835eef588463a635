#include "data/records.h"

#include "base/field.h"
#include "base/random.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#define LAST_LINE "end"

enum { NO_BREAK_SPACE = 0xa0, BYTE_ORDER_MARK = 0xfeff, LONG_NAME = 160, SLOTS = 3 * RECORDS_MAX };
enum { WON, TICKS, GEMS, VERSION };

static const Field RECORD_FIELDS[] = {
    [WON] = FLAG_FIELD(Record, won),
    [TICKS] = WHOLE_FIELD(Record, ticks, 0, INT_MAX),
    [GEMS] = WHOLE_FIELD(Record, gems, 0, INT_MAX),
    [VERSION] = OTHER_FIELD(Record, version),
    {0},
};

static bool stands_for_itself(uint32_t character, bool first, bool last)
{
    switch (character) {
    case '%':
    case '/':
    case '\\':
    case NO_BREAK_SPACE:
    case BYTE_ORDER_MARK: return false;
    case '.': return !first;
    case ' ': return !first && !last;
    default: return utf8_is_printable(character);
    }
}

char *record_name(const char *key)
{
    Buffer name = {0};
    const char *next = key;
    while (*next && name.length < LONG_NAME) {
        const char *start = next;
        uint32_t character = utf8_next(&next);
        if (stands_for_itself(character, start == key, !*next))
            utf8_add(&name, character);
        else
            while (start < next)
                buffer_printf(&name, "%%%02X", (unsigned char)*start++);
    }
    if (*next || !*key)
        buffer_printf(&name, "%%~%016" PRIx64, hash_string(0, key));
    return name.data;
}

/* The slot that holds the name, or the empty one where it would go. */
static int *slot_for(const Records *records, const char *name)
{
    int *slots = records->slots;
    size_t at = hash_string(0, name) % SLOTS;
    while (slots[at] && strcmp(records->list.items[slots[at] - 1].name, name) != 0)
        at = (at + 1) % SLOTS;
    return &slots[at];
}

Record *records_find(const Records *records, const char *name)
{
    int slot = records->slots ? *slot_for(records, name) : 0;
    return slot ? &records->list.items[slot - 1] : NULL;
}

Record *records_at(Records *records, const char *name)
{
    Record *record = records_find(records, name);
    if (record || records->list.count == RECORDS_MAX)
        return record;
    if (!records->slots)
        records->slots = memory_zeroed(SLOTS, sizeof *records->slots);
    LIST_PUSH(records->list, (Record){.name = memory_string(name)});
    *slot_for(records, name) = records->list.count;
    return &LIST_LAST(records->list);
}

static bool read_format(Reader *reader, Error *error)
{
    Entry entry;
    if (!reader_next(reader) || !reader_entry(reader, &entry, error) ||
        !name_equal(entry.key, "format"))
        return FAIL(error, reader_place(reader, NULL), "the save does not start with its format");
    return entry_format(&entry, SAVE_FORMAT, &(int){0}, error);
}

static bool read_heading(Records *records, const char *name, Place place, Error *error)
{
    if (records_find(records, name))
        return FAIL(error, place, "the level '%.70s' is repeated", name);
    return records_at(records, name) ||
           FAIL(error, place, "too many levels (the limit is %d)", RECORDS_MAX);
}

static bool read_line(Records *records, Reader *reader, int lines[FIELD_TABLE_MAX], Error *error)
{
    Place place = reader_place(reader, NULL);
    const char *name = reader_heading(reader);
    if (name) {
        memset(lines, 0, FIELD_TABLE_MAX * sizeof *lines);
        return read_heading(records, name, place, error);
    }
    if (!records->list.count)
        return FAIL(error, place, "this line belongs to no level");
    Record *record = &LIST_LAST(records->list);
    Entry entry;
    if (!reader_entry(reader, &entry, error) ||
        !field_apply(RECORD_FIELDS, record, &entry, lines, "see gulch(6)", error))
        return false;
    return lines[VERSION] != place.line || unsigned_parse(entry.value, 16, &record->version) ||
           FAIL(error, entry.value_place, "version cannot be '%.40s'", entry.value);
}

static bool read_levels(Records *records, Reader *reader, Error *error)
{
    int lines[FIELD_TABLE_MAX] = {0};
    while (reader_next(reader)) {
        if (strcmp(reader->line, LAST_LINE) == 0)
            return !reader_next(reader) ||
                   FAIL(error, reader_place(reader, NULL), "the save goes on after its end");
        if (!read_line(records, reader, lines, error))
            return false;
    }
    return FAIL(error, reader_place(reader, NULL), "the save is cut short");
}

bool records_parse(Records *records, const Text *text, Error *error)
{
    *records = (Records){0};
    Reader reader = reader_open(text);
    bool read = read_format(&reader, error) && read_levels(records, &reader, error);
    reader_close(&reader);
    if (!read)
        records_free(records);
    return read;
}

void records_write(const Records *records, Buffer *out)
{
    buffer_printf(out, "format = %d\n", SAVE_FORMAT);
    LIST_EACH (const Record, record, records->list) {
        buffer_printf(out, "\n[%s]\n", record->name);
        field_write(&RECORD_FIELDS[WON], record, out);
        buffer_printf(out, "ticks = %d\ngems = %d\nversion = %016" PRIx64 "\n", record->ticks,
                      record->gems, record->version);
    }
    buffer_puts(out, "\n" LAST_LINE "\n");
}

void records_free(Records *records)
{
    LIST_EACH (Record, record, records->list)
        free(record->name);
    free(records->list.items);
    free(records->slots);
    *records = (Records){0};
}
