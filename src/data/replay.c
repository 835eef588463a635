#include "data/replay.h"

#include "base/file.h"
#include "base/random.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <string.h>

#define MANUAL "see gulch-level(5)"
#define LAST_LINE "end"

enum { FORMAT, SEED, LEVEL, START_X, START_Y };

static const Field HEADER_FIELDS[] = {
    [FORMAT] = {.name = "format", .type = FIELD_OTHER},
    [SEED] = {.name = "seed", .type = FIELD_OTHER},
    [LEVEL] = {.name = "level", .type = FIELD_OTHER},
    [START_X] = NUMBER_FIELD(Replay, start_x, -FARTHEST, FARTHEST),
    [START_Y] = NUMBER_FIELD(Replay, start_y, -FARTHEST, FARTHEST),
    {0},
};

typedef struct {
    Replay *replay;
    Reader reader;
    int header_lines[FIELD_TABLE_MAX], physics_lines[FIELD_TABLE_MAX];
    bool too_new, ended;
} Parser;

static bool next_quoted(Reader *reader)
{
    return reader->rest[strspn(reader->rest, " \t\n")] == '|' && reader_next(reader);
}

/* Takes the lines behind "| " that follow, and names them as a file inside this one. */
static bool read_quoted(Reader *reader, const char *name, const char *extension, Text *text,
                        Error *error)
{
    char *path = string_format("%s/%s%s", reader->path, path_name(name), extension);
    Buffer lines = {0};
    while (next_quoted(reader)) {
        /* Mail programs turn the space after the bar into a no-break one. */
        const char *text_start = reader->line + 1, *after = text_start;
        uint32_t first = utf8_next(&after);
        buffer_puts(&lines, first == ' ' || first == 0xa0 ? after : text_start);
        buffer_puts(&lines, "\n");
    }
    bool decoded = text_decode(text, path, buffer_text(&lines), lines.length, error);
    buffer_free(&lines);
    free(path);
    return decoded;
}

static bool read_script(Parser *parser, const Entry *entry, Error *error)
{
    Library *library = &parser->replay->library;
    if (!name_is_plain(entry->value))
        return FAIL(
            error, entry->value_place,
            "'%.70s' is not the name of a script (write a name such as guard, with no folder)",
            entry->value);
    if (library->scripts.count == LIBRARY_MAX_SCRIPTS)
        return FAIL(error, entry->key_place, "too many scripts (the limit is %d)",
                    LIBRARY_MAX_SCRIPTS);
    char *name = memory_string(entry->value);
    Text text;
    bool read = read_quoted(&parser->reader, name, ".lua", &text, error);
    if (read)
        library_add_script(library, name, text);
    free(name);
    return read;
}

/* A signal's name may hold any byte, so %XX stands for those that a line cannot. */
static bool read_signal(Replay *replay, const Entry *entry, Error *error)
{
    if (replay->signals.count == WORLD_MAX_SIGNALS)
        return FAIL(error, entry->key_place, "too many signals (the limit is %d)",
                    WORLD_MAX_SIGNALS);
    char *name = LIST_PUSH(replay->signals, memory_string(entry->value));
    for (const char *next = entry->value; *next; next++) {
        uint64_t byte = (unsigned char)*next;
        if (*next == '%') {
            if (!next[1] || !next[2] ||
                !unsigned_parse((char[]){next[1], next[2], '\0'}, 16, &byte) || !byte)
                return FAIL(error, entry->value_place,
                            "cannot read this signal (write %%XX for a byte, and %%25 for a %%)");
            next += 2;
        }
        *name++ = (char)byte;
    }
    *name = '\0';
    return true;
}

static bool read_format(Parser *parser, const Entry *entry, Error *error)
{
    int format = 0;
    bool known = entry_format(entry, FORMAT_NEWEST, &format, error);
    parser->too_new = format > FORMAT_NEWEST;
    if (known)
        parser->replay->format = format;
    return known;
}

static bool read_entry(Parser *parser, Error *error)
{
    Replay *replay = parser->replay;
    Entry entry;
    if (!reader_entry(&parser->reader, &entry, error))
        return false;
    if (name_equal(entry.key, "script"))
        return read_script(parser, &entry, error);
    /* A name may hold a '#', so the lines that give one take no comment. */
    if (!name_equal(entry.key, "level"))
        entry.value = reader_cut_comment(entry.value);
    if (name_equal(entry.key, "signal"))
        return read_signal(replay, &entry, error);
    const Field *field = field_find(PHYSICS_FIELDS_IN_FORCE, entry.key);
    if (field) {
        replay->physics_given |= 1U << (field - PHYSICS_FIELDS);
        return field_apply(PHYSICS_FIELDS, &replay->physics, &entry, parser->physics_lines, MANUAL,
                           error);
    }
    if (!field_apply(HEADER_FIELDS, replay, &entry, parser->header_lines, MANUAL, error))
        return false;
    switch (field_find(HEADER_FIELDS, entry.key) - HEADER_FIELDS) {
    case FORMAT: return read_format(parser, &entry, error);
    case SEED:
        return unsigned_parse(entry.value, 10, &replay->seed) ||
               FAIL(error, entry.value_place,
                    "seed cannot be '%.40s' (use a whole number from 0 to %" PRIu64 ")",
                    entry.value, UINT64_MAX);
    case LEVEL: return read_quoted(&parser->reader, entry.value, "", &replay->level, error);
    default: replay->moved = true; return true;
    }
}

static bool read_line(Parser *parser, Error *error)
{
    Reader *reader = &parser->reader;
    if (*reader->line == '|')
        return FAIL(
            error, reader_place(reader, NULL),
            "this text belongs to nothing (put it after a line 'level = NAME' or 'script = NAME')");
    if (tape_is_expectation(reader))
        return tape_read_expectation(&parser->replay->tape, reader, error);
    if (reader->line[strcspn(reader->line, "=#")] == '=')
        return read_entry(parser, error);
    reader->line = reader_cut_comment(reader->line);
    parser->ended = name_equal(reader->line, LAST_LINE);
    return parser->ended || tape_read_line(&parser->replay->tape, reader, error);
}

static bool is_cut_short(const Parser *parser)
{
    const Replay *replay = parser->replay;
    /* What is cut before its level has a seed, and no buttons to make it a tape. */
    bool is_replay =
        replay->level.data || (parser->header_lines[SEED] && !tape_length(&replay->tape));
    return is_replay && !parser->ended && !*parser->reader.rest && replay->format &&
           !rules_of(replay->format)->has_no_last_line;
}

/* After the last line that could be read. */
static bool read_end(Parser *parser, Error *error)
{
    Reader *reader = &parser->reader;
    if (is_cut_short(parser))
        return FAIL(error, reader_place(reader, NULL),
                    "the replay is cut short: its last line should be '" LAST_LINE
                    "' (copy the whole file again)");
    if (parser->ended && reader_next(reader))
        return FAIL(error, reader_place(reader, NULL),
                    "this comes after the line '" LAST_LINE "' (move that to the end)");
    return true;
}

static bool read_lines(Parser *parser, const Reporter *reporter)
{
    Reader *reader = &parser->reader;
    Error error;
    bool sound = true;
    /* The lines of a newer format would all be faults. */
    while (!parser->ended && !parser->too_new && reader_next(reader)) {
        /* A line that the cut went through is no fault of its own. */
        if (read_line(parser, &error) || is_cut_short(parser))
            continue;
        reporter->report(reporter->context, &error);
        sound = false;
        while (next_quoted(reader))
            continue;
    }
    if (parser->too_new || read_end(parser, &error))
        return sound;
    reporter->report(reporter->context, &error);
    return false;
}

static bool parse(Replay *replay, const Text *text, const Reporter *reporter)
{
    *replay = (Replay){0};
    Parser parser = {.replay = replay, .reader = reader_open(text)};
    bool sound = read_lines(&parser, reporter);
    reader_close(&parser.reader);
    if (!sound)
        replay_free(replay);
    return sound;
}

static void keep_first(void *context, const Error *error)
{
    Error *first = context;
    if (!first->text[0])
        *first = *error;
}

/* Only a replay quotes files, and only a level has headings. */
bool replay_recognise(const Text *text)
{
    Reader reader = reader_open(text);
    bool quotes = false, has_heading = false;
    while (!quotes && !has_heading && reader_next(&reader)) {
        quotes = *reader.line == '|';
        has_heading = *reader.line == '[';
    }
    reader_close(&reader);
    return quotes || (!has_heading && (name_ends_with(text->path, ".replay") ||
                                       name_ends_with(text->path, ".tape")));
}

bool replay_parse(Replay *replay, const Text *text, Error *error)
{
    error->text[0] = '\0';
    return parse(replay, text, &(Reporter){keep_first, error});
}

bool replay_check(const Text *text, const Reporter *reporter)
{
    Replay replay;
    bool sound = parse(&replay, text, reporter);
    if (sound)
        replay_free(&replay);
    return sound;
}

bool replay_load(Replay *replay, const char *path, Error *error)
{
    Text text;
    if (!text_load(&text, path, error))
        return false;
    bool parsed = replay_parse(replay, &text, error);
    text_free(&text);
    return parsed;
}

static void write_quoted(const char *key, const char *name, const Text *text, Buffer *out)
{
    char printable[256];
    utf8_copy_printable(printable, sizeof printable, name);
    buffer_printf(out, "\n%s = %s\n", key, printable);
    for (const char *line = text->data, *end; (end = strchr(line, '\n')); line = end + 1) {
        buffer_puts(out, line == end ? "|" : "| ");
        buffer_add(out, line, (size_t)(end + 1 - line));
    }
}

static void write_signal(const char *name, Buffer *out)
{
    buffer_puts(out, "signal = ");
    for (const unsigned char *byte = (const unsigned char *)name; *byte; byte++)
        buffer_printf(out, *byte > ' ' && *byte <= '~' && !strchr("%#", *byte) ? "%c" : "%%%02X",
                      *byte);
    buffer_puts(out, "\n");
}

void replay_write(const Replay *replay, const Physics *physics, Buffer *out)
{
    buffer_printf(out, "format = %d\nseed = %" PRIu64 "\n", rules_of(replay->format)->format,
                  replay->seed);
    for (int i = START_X; replay->moved && i <= START_Y; i++)
        field_write(&HEADER_FIELDS[i], replay, out);
    LIST_EACH (char *const, name, replay->signals)
        write_signal(*name, out);
    for (const Field *field = PHYSICS_FIELDS_IN_FORCE; physics && field->name; field++)
        field_write(field, physics, out);
    write_quoted("level", path_name(replay->level.path), &replay->level, out);
    LIST_EACH (const Script, script, replay->library.scripts)
        write_quoted("script", script->name, &script->text, out);
    buffer_puts(out, "\n");
    tape_write(&replay->tape, out);
    if (!rules_of(replay->format)->has_no_last_line)
        buffer_puts(out, LAST_LINE "\n");
}

Replay replay_copy_start(const Replay *replay, int scripts)
{
    Replay copy = {
        .format = replay->format,
        .seed = replay->seed,
        .physics = replay->physics,
        .physics_given = replay->physics_given,
        .moved = replay->moved,
        .start_x = replay->start_x,
        .start_y = replay->start_y,
        .level = {memory_string(replay->level.path), memory_string(replay->level.data)},
        .library = library_copy(&replay->library, scripts),
    };
    LIST_EACH (char *const, name, replay->signals)
        LIST_PUSH(copy.signals, memory_string(*name));
    return copy;
}

uint64_t replay_version(const Replay *replay, int scripts)
{
    const Rules *rules = rules_of(replay->format);
    uint64_t version = rules->version_omits_format ? 0 : hash_int(0, rules->format);
    version = hash_string(version, replay->level.data);
    for (int i = 0; i < scripts; i++)
        version = hash_string(version, replay->library.scripts.items[i].text.data);
    return version;
}

void replay_apply_physics(const Replay *replay, Physics *physics)
{
    for (const Field *field = PHYSICS_FIELDS; field->name; field++)
        if (replay->physics_given & (1U << (field - PHYSICS_FIELDS)))
            field_copy(field, physics, &replay->physics);
}

void replay_free(Replay *replay)
{
    LIST_EACH (char *, name, replay->signals)
        free(*name);
    LIST_FREE(replay->signals);
    text_free(&replay->level);
    library_free(&replay->library);
    tape_free(&replay->tape);
}
