#include "data/records.h"

#include "base/field.h"
#include "base/random.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#define LAST_LINE "end"
#define MANUAL "see gulch(6)"

enum { NO_BREAK_SPACE = 0xa0, BYTE_ORDER_MARK = 0xfeff, LONG_NAME = 160 };

#define MEDAL_FIELD(name, medal)                                                                   \
    {                                                                                              \
        name, FIELD_FLAG, offsetof(Record, medals[medal]), 0, 1                                    \
    }

static const Field FEAT_FIELDS[] = {
    FLAG_FIELD(Record, won),
    WHOLE_FIELD(Record, gems, 0, INT_MAX),
    WHOLE_FIELD(Record, earlier_gems, 0, INT_MAX),
    MEDAL_FIELD("unseen", MEDAL_UNSEEN),
    MEDAL_FIELD("all_gems", MEDAL_GEMS),
    MEDAL_FIELD("under_par", MEDAL_PAR),
    MEDAL_FIELD("mercy", MEDAL_MERCY),
    MEDAL_FIELD("star", MEDAL_STAR),
    FLAG_FIELD(Record, story_told),
    {0},
};

enum { TICKS, VERSION, EARLIER, TRIED_ON };

/* Each `ticks` starts another time, except in a save of the first format, which has only one. */
static const Field BEST_FIELDS[] = {
    [TICKS] = WHOLE_FIELD(Best, ticks, 0, INT_MAX),
    [VERSION] = OTHER_FIELD(Best, version),
    [EARLIER] = FLAG_FIELD(Best, earlier),
    [TRIED_ON] = OTHER_FIELD(Best, tried_on),
    {0},
};

Best best_copy(const Best *best)
{
    Best copy = {best->ticks, best->version, .earlier = best->earlier, .tried_on = best->tried_on};
    LIST_EACH (char *const, name, best->late_scripts)
        LIST_PUSH(copy.late_scripts, memory_string(*name));
    return copy;
}

void best_free(Best *best)
{
    LIST_EACH (char *, name, best->late_scripts)
        free(*name);
    LIST_FREE(best->late_scripts);
}

static int fastest(const Record *record, bool earlier)
{
    int ticks = 0;
    LIST_EACH (const Best, best, record->bests)
        if (best->earlier == earlier && (!ticks || best->ticks < ticks))
            ticks = best->ticks;
    return ticks;
}

int record_ticks(const Record *record)
{
    return fastest(record, false);
}

int record_earlier_ticks(const Record *record)
{
    return fastest(record, true);
}

Best *record_best(const Record *record, const Best *like)
{
    LIST_EACH (Best, best, record->bests)
        if (best->ticks == like->ticks && best->version == like->version)
            return best;
    return NULL;
}

void record_merge_feats(Record *record, const Record *other)
{
    for (const Field *feat = FEAT_FIELDS; feat->name; feat++)
        if (field_get(feat, other) > field_get(feat, record))
            field_copy(feat, record, other);
}

void record_clear(Record *record)
{
    LIST_EACH (Best, best, record->bests)
        best_free(best);
    free(record->bests.items);
    *record = (Record){.name = record->name};
}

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

/* The name's key in the index, or the free one where it would go. */
static uint64_t index_key(const Records *records, const char *name)
{
    uint64_t key = hash_string(0, name);
    for (int place; (place = table_get(&records->index, key)); key++)
        if (strcmp(records->list.items[place - 1].name, name) == 0)
            break;
    return key;
}

Record *records_find(const Records *records, const char *name)
{
    int place = table_get(&records->index, index_key(records, name));
    return place ? &records->list.items[place - 1] : NULL;
}

Record *records_at(Records *records, const char *name)
{
    Record *record = records_find(records, name);
    if (record || records->list.count == RECORDS_MAX)
        return record;
    uint64_t key = index_key(records, name);
    LIST_PUSH(records->list, (Record){.name = memory_string(name)});
    *table_at(&records->index, key) = records->list.count;
    return &LIST_LAST(records->list);
}

typedef struct {
    Records *records;
    Reader reader;
    bool is_first_format;
    int feat_lines[FIELD_TABLE_MAX], best_lines[FIELD_TABLE_MAX], heist_lines[FIELD_TABLE_MAX];
} Parser;

static bool read_format(Parser *parser, Error *error)
{
    Reader *reader = &parser->reader;
    Entry entry;
    int format = 0;
    if (!reader_next(reader) || !reader_entry(reader, &entry, error) ||
        !name_equal(entry.key, "format"))
        return FAIL(error, reader_place(reader, NULL), "the save does not start with its format");
    bool known = entry_format(&entry, SAVE_FORMAT, &format, error);
    parser->is_first_format = format == 1;
    return known;
}

static bool read_heading(Parser *parser, const char *name, Place place, Error *error)
{
    memset(parser->feat_lines, 0, sizeof parser->feat_lines);
    if (records_find(parser->records, name))
        return FAIL(error, place, "the level '%.70s' is repeated", name);
    return records_at(parser->records, name) ||
           FAIL(error, place, "too many levels (the limit is %d)", RECORDS_MAX);
}

static bool read_best_entry(Parser *parser, Record *record, const Entry *entry, Error *error)
{
    const Field *field = field_find(BEST_FIELDS, entry->key);
    if (!record->bests.count || (field == &BEST_FIELDS[TICKS] && !parser->is_first_format)) {
        LIST_PUSH(record->bests, (Best){0});
        memset(parser->best_lines, 0, sizeof parser->best_lines);
    }
    Best *best = &LIST_LAST(record->bests);
    if (name_equal(entry->key, "late_script") && name_is_plain(entry->value)) {
        LIST_PUSH(best->late_scripts, memory_string(entry->value));
        return true;
    }
    if (!field_apply(BEST_FIELDS, best, entry, parser->best_lines, MANUAL, error))
        return false;
    uint64_t *hash = field == &BEST_FIELDS[VERSION] ? &best->version : &best->tried_on;
    return field->type != FIELD_OTHER || unsigned_parse(entry->value, 16, hash) ||
           FAIL(error, entry->value_place, "%s cannot be '%.40s'", field->name, entry->value);
}

static bool read_line(Parser *parser, Error *error)
{
    Place place = reader_place(&parser->reader, NULL);
    const char *name = reader_heading(&parser->reader);
    if (name)
        return read_heading(parser, name, place, error);
    if (!parser->records->list.count)
        return heist_log_read_line(&parser->records->heists, &parser->reader, parser->heist_lines,
                                   error);
    Record *record = &LIST_LAST(parser->records->list);
    Entry entry;
    if (!reader_entry(&parser->reader, &entry, error))
        return false;
    if (field_find(FEAT_FIELDS, entry.key))
        return field_apply(FEAT_FIELDS, record, &entry, parser->feat_lines, MANUAL, error);
    return read_best_entry(parser, record, &entry, error);
}

static bool read_levels(Parser *parser, Error *error)
{
    Reader *reader = &parser->reader;
    while (reader_next(reader)) {
        if (strcmp(reader->line, LAST_LINE) == 0)
            return !reader_next(reader) ||
                   FAIL(error, reader_place(reader, NULL), "the save goes on after its end");
        if (!read_line(parser, error))
            return false;
    }
    return FAIL(error, reader_place(reader, NULL), "the save is cut short");
}

/* The first format has a time of 0 where there is none. */
static void drop_empty_times(Record *record)
{
    int count = 0;
    LIST_EACH (Best, best, record->bests) {
        if (best->ticks)
            record->bests.items[count++] = *best;
        else
            best_free(best);
    }
    record->bests.count = count;
}

/* These levels were made anew after the first format, so the gems and times that it has for them
 * are an earlier version's. */
static const char *const REMADE[] = {
    "dry-wash",    "beetle-flats",  "lookout",      "the-ferry",    "chimney-rock",
    "bat-hollow",  "pit-head",      "rotten-floor", "spring-heels", "cold-seam",
    "the-kennel",  "light-fingers", "searchlights", "moth-yard",    "crossfire",
    "the-presses", "night-watch",   "the-warden",   NULL,
};

static void date_back(Record *record)
{
    record->earlier_gems = record->gems;
    record->gems = 0;
    LIST_EACH (Best, best, record->bests)
        best->earlier = true;
}

bool records_parse(Records *records, const Text *text, Error *error)
{
    *records = (Records){0};
    Parser parser = {records, reader_open(text)};
    bool read = read_format(&parser, error) && read_levels(&parser, error);
    reader_close(&parser.reader);
    if (!read)
        records_free(records);
    LIST_EACH (Record, record, records->list) {
        drop_empty_times(record);
        if (parser.is_first_format && name_index(REMADE, record->name) >= 0)
            date_back(record);
    }
    return read;
}

static void write_best(const Best *best, Buffer *out)
{
    buffer_printf(out, "ticks = %d\n  version = %016" PRIx64 "\n", best->ticks, best->version);
    LIST_EACH (char *const, name, best->late_scripts)
        buffer_printf(out, "  late_script = %s\n", *name);
    if (best->earlier)
        buffer_puts(out, "  earlier = true\n");
    if (best->tried_on)
        buffer_printf(out, "  tried_on = %016" PRIx64 "\n", best->tried_on);
}

static bool is_blank(const Record *record)
{
    for (const Field *feat = FEAT_FIELDS; feat->name; feat++)
        if (field_get(feat, record) > 0)
            return false;
    return !record->bests.count;
}

static int format_needed(const Records *records)
{
    enum { BEFORE_MERCY = 2 };
    LIST_EACH (const Record, record, records->list)
        if (record->medals[MEDAL_MERCY])
            return SAVE_FORMAT;
    return heist_log_is_empty(&records->heists) ? BEFORE_MERCY : SAVE_FORMAT;
}

void records_write(const Records *records, Buffer *out)
{
    buffer_printf(out, "format = %d\n", format_needed(records));
    heist_log_write(&records->heists, out);
    LIST_EACH (const Record, record, records->list) {
        if (is_blank(record))
            continue;
        buffer_printf(out, "\n[%s]\n", record->name);
        for (const Field *feat = FEAT_FIELDS; feat->name; feat++)
            if (field_get(feat, record) > 0)
                field_write(feat, record, out);
        LIST_EACH (const Best, best, record->bests)
            write_best(best, out);
    }
    buffer_puts(out, "\n" LAST_LINE "\n");
}

void records_free(Records *records)
{
    LIST_EACH (Record, record, records->list) {
        record_clear(record);
        free(record->name);
    }
    free(records->list.items);
    table_free(&records->index);
    heist_log_free(&records->heists);
    *records = (Records){0};
}
