#include "data/legend.h"

#include "base/utf8.h"

#include <string.h>

typedef enum { PLATFORM, SIGN, GATE } BuiltIn;
static const char *const BUILT_INS[] = {"platform", "sign", "gate", NULL};

static const Field TRACK_FIELDS[] = {
    NUMBER_FIELD(Track, width, 1, 1000),
    NUMBER_FIELD(Track, dx, -LEVEL_MAX_COLUMNS, LEVEL_MAX_COLUMNS),
    NUMBER_FIELD(Track, dy, -2 * LEVEL_MAX_ROWS, 2 * LEVEL_MAX_ROWS),
    NUMBER_FIELD(Track, speed, 0, SPEED_LIMIT),
    NUMBER_FIELD(Track, pause, 0, 3600),
    NUMBER_FIELD(Track, phase, 0, 1),
    FLAG_FIELD(Track, solid),
    {0},
};
static const Field SIGN_FIELDS[] = {
    {.name = "text", .type = FIELD_OTHER}, {.name = "latched", .type = FIELD_OTHER}, {0}};
static const Field GATE_FIELDS[] = {
    {.name = "open", .type = FIELD_OTHER}, {.name = "close", .type = FIELD_OTHER}, {0}};
static const Field *const BUILT_IN_FIELDS[] = {TRACK_FIELDS, SIGN_FIELDS, GATE_FIELDS};

const Track TRACK_DEFAULTS = {.width = LEGEND_PLATFORM_WIDTH, .speed = 6};

const Field *legend_built_in_fields(const char *name)
{
    int built_in = name_index(BUILT_INS, name);
    return built_in < 0 ? NULL : BUILT_IN_FIELDS[built_in];
}

int legend_index(uint32_t glyph)
{
    if (glyph >= 'a' && glyph <= 'z')
        return (int)glyph - 'a';
    return glyph >= 'A' && glyph <= 'Z' ? (int)glyph - 'A' + LEVEL_LETTERS / 2 : -1;
}

static const Setting *setting_named(const LegendEntry *entry, const char *key)
{
    LIST_EACH (const Setting, setting, entry->settings)
        if (name_equal(setting->key, key))
            return setting;
    return NULL;
}

const char *legend_value(const LegendEntry *entry, const char *key)
{
    const Setting *setting = setting_named(entry, key);
    return setting ? setting->value : NULL;
}

bool legend_is_built_in(const LegendEntry *entry)
{
    return name_index(BUILT_INS, entry->name) >= 0;
}

/* Reads a word, or text in double quotes in which \" and \\ stand for themselves. */
static bool read_value(char **cursor, Place place, char **value, Error *error)
{
    char *from = *cursor;
    const char *first = from;
    uint32_t opening = utf8_next(&first);
    if (opening == 0x201c || opening == 0x201e)
        return FAIL(error, place, "these are curly quotes (use straight ones: \")");
    if (opening != '"') {
        *value = reader_word(cursor);
        return *value || FAIL(error, place, "the value is missing (write key=value)");
    }
    char *to = *value = ++from;
    while (*from && *from != '"') {
        if (from[0] == '\\' && (from[1] == '"' || from[1] == '\\'))
            from++;
        *to++ = *from++;
    }
    if (!*from)
        return FAIL(error, place, "this text has no closing quote (end it with \")");
    *cursor = from + 1;
    *to = '\0';
    return true;
}

/* The setting's strings are pieces of the reader's line. */
static bool read_setting(const LegendEntry *entry, Reader *reader, char **cursor, Setting *setting,
                         Error *error)
{
    char *key = *cursor, *key_end = key + strcspn(key, "= \t"),
         *equals = reader_skip_space(key_end);
    *setting = (Setting){key, .key_place = reader_place(reader, key)};
    if (*key == '#')
        return FAIL(error, setting->key_place,
                    "'#' is no setting (a comment needs a line of its own)");
    if (*equals != '=' || key == key_end)
        return FAIL(
            error, setting->key_place,
            "cannot read '%.40s' (write key=value, with double quotes around a value that has spaces)",
            key);
    *cursor = reader_skip_space(equals + 1);
    *key_end = '\0';
    setting->key_place.file = entry->place.file;
    setting->value_place = setting->key_place;
    setting->value_place.column = reader_place(reader, *cursor).column;
    return read_value(cursor, setting->value_place, &setting->value, error);
}

static bool has_room(const LegendEntry *entry, Place place, Error *error)
{
    return entry->settings.count < LEGEND_MAX_SETTINGS ||
           FAIL(error, place, "too many settings (the limit is %d)", LEGEND_MAX_SETTINGS);
}

static bool add_setting(LegendEntry *entry, Setting setting, Error *error)
{
    const Setting *earlier = setting_named(entry, setting.key);
    if (earlier)
        return FAIL(error, setting.key_place, "'%s' is repeated: column %d sets it too (keep one)",
                    setting.key, earlier->key_place.column);
    setting.key = memory_string(setting.key);
    setting.value = memory_string(setting.value);
    LIST_PUSH(entry->settings, setting);
    return true;
}

static bool apply(const Setting *setting, BuiltIn built_in, Track *track, int *lines, Error *error)
{
    Entry line = {setting->key, setting->value, setting->key_place, setting->value_place};
    if (!field_apply(BUILT_IN_FIELDS[built_in], track, &line, lines, "see gulch-level(5)", error))
        return false;
    if (built_in == SIGN && utf8_count(line.value, strchr(line.value, '\0')) > LEGEND_MAX_SIGN)
        return FAIL(error, line.value_place, "this text is too long (the limit is %d characters)",
                    LEGEND_MAX_SIGN);
    if (built_in == GATE && (!*line.value || strlen(line.value) > NAME_MAX_LENGTH))
        return FAIL(error, line.value_place, "a signal's name has 1 to %d bytes", NAME_MAX_LENGTH);
    return true;
}

/* Checks the settings of a built-in, and gives its track if it is a platform. */
static Track read_built_in(const LegendEntry *entry, BuiltIn built_in, Faults *faults)
{
    int lines[FIELD_TABLE_MAX] = {0};
    Track track = TRACK_DEFAULTS;
    for (int i = 0; i < entry->settings.count && faults_allow_more(faults); i++)
        faults_note(faults,
                    apply(&entry->settings.items[i], built_in, &track, lines, faults->error));
    return track;
}

/* The entry of the letter that the line defines, with its place but nothing else. */
static LegendEntry *open_entry(Level *level, Reader *reader, Entry *line, Error *error)
{
    int index = legend_index((unsigned char)*reader->line);
    bool is_one_letter = index >= 0 && strchr(" \t=:", reader->line[1]);
    if (!reader_entry(reader, line, error)) {
        if (is_one_letter && !level->legend[index].place.line)
            level->legend[index].place.line = reader->number;
        return NULL;
    }
    if (index < 0 || line->key[1]) {
        error_set(error, line->key_place,
                  "the legend cannot define '%.40s' (use one letter, a to z or A to Z)", line->key);
        return NULL;
    }
    LegendEntry *entry = &level->legend[index];
    if (!entry_once(line, &entry->place.line, error))
        return NULL;
    entry->place = (Place){level->path, line->value_place.line, line->value_place.column};
    return entry;
}

static bool read_name(LegendEntry *entry, char **cursor, Error *error)
{
    char *name = *cursor;
    if (**cursor && !read_value(cursor, entry->place, &name, error))
        return false;
    if (!name_is_plain(name) || strchr(name, '='))
        return FAIL(
            error, entry->place,
            "'%.40s' is not the name of a script (write a name such as guard, with no folder)",
            name);
    entry->name = memory_string(name);
    return true;
}

void legend_read(Level *level, Reader *reader, Faults *faults)
{
    int before = faults->count;
    Entry line;
    LegendEntry *entry = open_entry(level, reader, &line, faults->error);
    char *cursor = entry ? line.value : NULL;
    if (!faults_note(faults, entry && read_name(entry, &cursor, faults->error)))
        return;
    /* Past a setting that cannot be read, there is no telling where the next one starts. */
    Setting setting;
    while (faults_allow_more(faults) && *(cursor = reader_skip_space(cursor)) &&
           faults_note(faults, read_setting(entry, reader, &cursor, &setting, faults->error)) &&
           faults_note(faults, has_room(entry, setting.key_place, faults->error)))
        faults_note(faults, add_setting(entry, setting, faults->error));
    int built_in = name_index(BUILT_INS, entry->name);
    if (built_in < 0)
        return;
    read_built_in(entry, (BuiltIn)built_in, faults);
    const char *needed = BUILT_IN_FIELDS[built_in]->name;
    if (faults->count == before && built_in != PLATFORM && !setting_named(entry, needed) &&
        !setting_named(entry, "close"))
        FAULT(faults, entry->place, "this %s lacks a setting (add %s=...)", BUILT_INS[built_in],
              needed);
    if (faults->count > before) {
        free(entry->name);
        entry->name = NULL;
    }
}

void legend_put(Level *level, const LegendEntry *entry, Cell cell)
{
    Error never_set;
    Track track;
    switch (name_index(BUILT_INS, entry->name)) {
    case PLATFORM:
        track = read_built_in(entry, PLATFORM, &(Faults){.error = &never_set});
        track.origin = (Vec){cell.column, cell.row * ROW_HEIGHT};
        LIST_PUSH(level->tracks, track);
        break;
    case SIGN:
        LIST_PUSH(level->signs,
                  (Sign){cell, legend_value(entry, "text"), legend_value(entry, "latched")});
        break;
    case GATE:
        LIST_PUSH(level->gates,
                  (Gate){cell, legend_value(entry, "open"), legend_value(entry, "close")});
        if (LIST_LAST(level->gates).signal)
            level->tiles[cell.row * level->columns + cell.column] = TILE_GATE;
        break;
    default: LIST_PUSH(level->enemies, (Placement){cell, entry});
    }
}
