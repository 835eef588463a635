#include "data/level_file.h"

#include "base/file.h"
#include "data/legend.h"

#include <string.h>

#define MANUAL "see gulch-level(5)"

/* What is under [room] is passed over here, and read by heist/room.c. */
typedef enum { PHYSICS, LEGEND, ROOM, MAP, HEADER, UNKNOWN } Section;
static const char *const SECTIONS[] = {"physics", "legend", "room", "map", NULL};

#define THEME_NAME(id, name) name,
static const char *const THEMES[] = {THEME_LIST(THEME_NAME) NULL};

const Field LEVEL_FIELDS[] = {
    {.name = "format", .type = FIELD_OTHER}, {.name = "name", .type = FIELD_OTHER},
    CHOICE_FIELD(Level, theme, THEMES),      {.name = "script", .type = FIELD_OTHER},
    WHOLE_FIELD(Level, pebbles, 0, 99),      FLAG_FIELD(Level, dark),
    NUMBER_FIELD(Level, par, 0, 86400),      FLAG_FIELD(Level, mercy),
    {.name = "goal", .type = FIELD_OTHER},   {0},
};

typedef struct {
    Level *level;
    Reader reader;
    Faults *faults;
    bool too_new;  /* so none of the rest can be judged */
    bool bad_jump; /* a line under [physics] is wrong, so the jump is not as it was meant */
    Section section;
    Physics given;
    int header_lines[FIELD_TABLE_MAX], physics_lines[FIELD_TABLE_MAX];
} Parser;

/* Every format that this game knows means the same. */
static bool check_format(Parser *parser, const Entry *entry, Error *error)
{
    int format = 0;
    bool known = entry_format(entry, FORMAT_NEWEST, &format, error);
    parser->too_new = format > FORMAT_NEWEST;
    return known;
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

static bool read_goal(Level *level, const Entry *entry, Error *error)
{
    if (!*entry->value || strlen(entry->value) > NAME_MAX_LENGTH)
        return FAIL(error, entry->value_place, "a signal's name has 1 to %d bytes",
                    NAME_MAX_LENGTH);
    level->goal = memory_string(entry->value);
    level->goal_line = entry->value_place.line;
    return true;
}

static bool read_header(Parser *parser, const Entry *entry, Error *error)
{
    if (field_find(PHYSICS_FIELDS, entry->key))
        return FAIL(error, entry->key_place,
                    "'%s' is in the wrong section (put it under [physics])", entry->key);
    if (!field_apply(LEVEL_FIELDS, parser->level, entry, parser->header_lines, MANUAL, error))
        return false;
    if (name_equal(entry->key, "name") && *entry->value) {
        free(parser->level->name);
        parser->level->name = memory_string(entry->value);
    }
    if (name_equal(entry->key, "script"))
        return read_script(parser->level, entry, error);
    if (name_equal(entry->key, "goal"))
        return read_goal(parser->level, entry, error);
    return !name_equal(entry->key, "format") || check_format(parser, entry, error);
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
        if (parser->physics_lines[field - PHYSICS_FIELDS] && !parser->bad_jump)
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
    if (parser->bad_jump || (!designed && (direct || !shaped || physics->preset != PRESET_DEFAULT)))
        return true;
    place.line = designed ? designed : shaped;
    return physics_design_jump(physics) ||
           FAIL(
               error, place,
               "no jump of jump_height %g lasts a jump_time of %g (keep the height at most 20 times the time, or raise terminal_speed)",
               physics->jump_height, physics->jump_time);
}

/* A heading that is nearly right is taken as meant. What is under any other is passed over. */
static bool read_heading(Parser *parser, const char *heading, Error *error)
{
    Guess guess = guess_among(heading, SECTIONS);
    parser->section = guess.best[0] ? (Section)name_index(SECTIONS, guess.best) : UNKNOWN;
    return name_index(SECTIONS, heading) >= 0 ||
           FAIL(error, reader_place(&parser->reader, NULL), "unknown section [%.40s] (%s)", heading,
                guess_advice(&guess, MANUAL));
}

static bool read_setting(Parser *parser, Error *error)
{
    Entry entry;
    if (!reader_entry(&parser->reader, &entry, error))
        return false;
    if (parser->section == HEADER)
        return read_header(parser, &entry, error);
    bool fine =
        field_apply(PHYSICS_FIELDS, &parser->given, &entry, parser->physics_lines, MANUAL, error);
    parser->bad_jump |= !fine;
    return fine;
}

static void read_line(Parser *parser)
{
    Reader *reader = &parser->reader;
    Faults *faults = parser->faults;
    const char *heading = reader_heading(reader);
    if (heading) {
        faults_note(faults, read_heading(parser, heading, faults->error));
    } else if (*reader->line == '[') {
        FAULT(faults, reader_place(reader, NULL),
              "this heading is not closed (write it alone on its line, as in [map])");
        char *name = reader->line + 1;
        name[strcspn(name, "] \t#")] = '\0';
        read_heading(parser, name, &(Error){0});
    } else if (parser->section == LEGEND) {
        legend_read(parser->level, reader, faults);
    } else if (parser->section == HEADER || parser->section == PHYSICS) {
        faults_note(faults, read_setting(parser, faults->error));
    }
}

/* Without a [map], its rows would each be a fault of the section above. */
static bool has_heading_left(const Reader *reader)
{
    return strchr(reader->rest, '[') != NULL;
}

static bool read_level(Parser *parser)
{
    Faults *faults = parser->faults;
    Reader *reader = &parser->reader;
    while (parser->section != MAP) {
        if (!reader_next(reader))
            return FAULT(faults, reader_place(reader, NULL),
                         "the level has no map (add a line [map], then its rows)");
        int before = faults->count;
        read_line(parser);
        if (!faults_allow_more(faults) || parser->too_new)
            return false;
        if (faults->count > before && parser->section != MAP && !has_heading_left(reader))
            parser->section = UNKNOWN;
    }
    faults_note(faults, settle_physics(parser, faults->error));
    return faults_allow_more(faults) && map_read(parser->level, reader, faults);
}

static Level *read_by(const Rules *rules, const Text *text, Faults *faults)
{
    Level *level = memory_zeroed(1, sizeof *level);
    level->path = memory_string(text->path);
    level->rules = rules;
    level->pebbles = LEVEL_DEFAULT_PEBBLES;
    level->name = path_stem(text->path);
    Parser parser = {level, reader_open(text), faults, .section = HEADER};
    bool read = read_level(&parser);
    reader_close(&parser.reader);
    if (!read) {
        level_free(level);
        return NULL;
    }
    if (rules->no_stealth)
        level->pebbles = 0;
    level_index(level);
    return level;
}

Level *level_read(const Text *text, Faults *faults)
{
    return read_by(rules_today(), text, faults);
}

Level *level_parse_by(const Rules *rules, const Text *text, Error *error)
{
    return read_by(rules, text, &(Faults){.error = error});
}

Level *level_parse(const Text *text, Error *error)
{
    return level_parse_by(rules_today(), text, error);
}
