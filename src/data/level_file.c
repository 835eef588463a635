#include "data/level_file.h"

#include "base/file.h"
#include "data/legend.h"
#include "data/map.h"

#define MANUAL "see gulch-level(5)"

enum { DEFAULT_PEBBLES = 2 };

typedef enum { PHYSICS, LEGEND, MAP, HEADER } Section;
static const char *const SECTIONS[] = {"physics", "legend", "map", NULL};

#define THEME_NAME(id, name) name,
static const char *const THEMES[] = {THEME_LIST(THEME_NAME) NULL};

static const Field HEADER_FIELDS[] = {
    {.name = "format", .type = FIELD_OTHER},
    {.name = "name", .type = FIELD_OTHER},
    CHOICE_FIELD(Level, theme, THEMES),
    {.name = "script", .type = FIELD_OTHER, .since = FORMAT_2},
    WHOLE_FIELD(Level, pebbles, 0, 99, .since = FORMAT_2),
    FLAG_FIELD_SINCE(Level, dark, FORMAT_2),
    NUMBER_FIELD(Level, par, 0, 86400, .since = FORMAT_2),
    {0},
};

typedef struct {
    Level *level;
    Reader reader;
    Section section;
    Physics given;
    int header_lines[FIELD_TABLE_MAX], physics_lines[FIELD_TABLE_MAX];
} Parser;

/* The level has its format already, because that decides how every other line is read. */
static bool check_format(const Level *level, const Entry *entry, Error *error)
{
    int format;
    return entry_format(entry, FORMAT_NEWEST, &format, error) &&
           (format == level->format ||
            FAIL(error, entry->key_place,
                 "the format comes too late (put it above every other key)"));
}

static bool read_script(Level *level, const Entry *entry, Error *error)
{
    if (!name_is_plain(entry->value))
        return FAIL(
            error, entry->value_place,
            "'%.70s' is not the name of a script (write a name such as waves, with no folder)",
            entry->value);
    level->script.name = memory_string(entry->value);
    level->script.place = (Place){level->path, entry->value_place.line, entry->value_place.column};
    return true;
}

static bool read_header(Parser *parser, const Entry *entry, Error *error)
{
    if (field_find(PHYSICS_FIELDS, entry->key))
        return FAIL(error, entry->key_place,
                    "'%s' is in the wrong section (put it under [physics])", entry->key);
    if (!field_apply(HEADER_FIELDS, parser->level, entry, parser->header_lines, MANUAL, error))
        return false;
    if (name_equal(entry->key, "name") && *entry->value) {
        free(parser->level->name);
        parser->level->name = memory_string(entry->value);
    }
    if (name_equal(entry->key, "script"))
        return read_script(parser->level, entry, error);
    return !name_equal(entry->key, "format") || check_format(parser->level, entry, error);
}

/* The later line of the two keys, or 0 if neither is given. */
static int line_of_pair(const Parser *parser, const char *first, const char *second)
{
    return int_max(parser->physics_lines[field_find(PHYSICS_FIELDS, first) - PHYSICS_FIELDS],
                   parser->physics_lines[field_find(PHYSICS_FIELDS, second) - PHYSICS_FIELDS]);
}

static bool settle_physics(Parser *parser, Error *error)
{
    Physics *physics = &parser->level->physics;
    *physics = physics_preset((Preset)parser->given.preset);
    for (const Field *field = PHYSICS_FIELDS; field->name; field++)
        if (parser->physics_lines[field - PHYSICS_FIELDS])
            field_copy(field, physics, &parser->given);
    int designed = line_of_pair(parser, "jump_height", "jump_time");
    int direct = line_of_pair(parser, "gravity", "jump_speed");
    Place place = {parser->level->path, int_max(designed, direct), 0};
    if (designed && direct)
        return FAIL(
            error, place,
            "the jump is described twice (give jump_height and jump_time, or gravity and jump_speed)");
    /* The default preset's jump is a design too, so it holds under other hold and fall settings. */
    int shaped = int_max(line_of_pair(parser, "hold_gravity", "hold_max_ticks"),
                         line_of_pair(parser, "hold_min_ticks", "terminal_speed"));
    if (!designed && (direct || !shaped || physics->preset != PRESET_DEFAULT))
        return true;
    place.line = designed ? designed : shaped;
    return physics_design_jump(physics) ||
           FAIL(
               error, place,
               "no jump of jump_height %g lasts a jump_time of %g (keep the height at most 20 times the time, or raise terminal_speed)",
               physics->jump_height, physics->jump_time);
}

static bool read_line(Parser *parser, Error *error)
{
    Reader *reader = &parser->reader;
    const char *heading = reader_heading(reader);
    if (heading) {
        int section = name_index(SECTIONS, heading);
        if (section < 0) {
            Guess guess = guess_among(heading, SECTIONS);
            return FAIL(error, reader_place(reader, NULL), "unknown section [%.40s] (%s)", heading,
                        guess_advice(&guess, MANUAL));
        }
        parser->section = (Section)section;
        return true;
    }
    if (parser->section == LEGEND)
        return legend_read(parser->level, reader, error);
    Entry entry;
    if (!reader_entry(reader, &entry, error))
        return false;
    if (parser->section == HEADER)
        return read_header(parser, &entry, error);
    return field_apply(PHYSICS_FIELDS, &parser->given, &entry, parser->physics_lines, MANUAL,
                       error);
}

static bool read_level(Parser *parser, Error *error)
{
    while (parser->section != MAP) {
        if (!reader_next(&parser->reader))
            return FAIL(error, reader_place(&parser->reader, NULL),
                        "the level has no map (add a line [map], then its rows)");
        if (!read_line(parser, error))
            return false;
    }
    return settle_physics(parser, error) && map_read(parser->level, &parser->reader, error);
}

Level *level_parse(const Text *text, Error *error)
{
    Level *level = memory_zeroed(1, sizeof *level);
    level->path = memory_string(text->path);
    level->format = text_format(text);
    level->pebbles = level->format >= FORMAT_2 ? DEFAULT_PEBBLES : 0;
    level->name = path_stem(text->path);
    Parser parser = {.level = level, .reader = reader_open(text), .section = HEADER};
    parser.reader.format = level->format;
    bool read = read_level(&parser, error);
    reader_close(&parser.reader);
    if (!read) {
        level_free(level);
        return NULL;
    }
    level_index(level);
    return level;
}
