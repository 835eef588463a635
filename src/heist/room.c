#include "heist/room.h"

#include "base/field.h"
#include "base/file.h"
#include "data/legend.h"
#include "data/level_file.h"
#include "heist/layout.h"

#include <string.h>

#define MANUAL "see ROOMS in gulch-level(5)"
#define SEPARATORS ", \t"

static const char *const TRICKS[] = {"none", "grass", "dark",  "ledges", "tunnel",
                                     "ride", "sneak", "throw", "tool",   NULL};

static const Field ROOM_FIELDS[] = {
    WHOLE_FIELD(Room, grade, 1, HEIST_GRADES),
    CHOICE_FIELD(Room, trick, TRICKS),
    OTHER_FIELD(Room, extra),
    OTHER_FIELD(Room, keeper),
    OTHER_FIELD(Room, either),
    OTHER_FIELD(Room, stretch),
    {0},
};

bool theme_is_dark(int theme)
{
    return theme != THEME_CANYON;
}

bool room_is_vault(const Room *room)
{
    return room->level->goal != NULL;
}

/* Reads letters of the legend, with or without anything between them. */
static bool read_letters(const Room *room, const char *text, Place place, bool only_scripts,
                         Letters *letters, Error *error)
{
    for (int count = 0; *(text += strspn(text, SEPARATORS)); text++) {
        int index = legend_index((unsigned char)*text);
        if (index < 0 || !strchr(room->glyphs, *text))
            return FAIL(error, place,
                        "'%.20s' does not start with a letter of the map (" MANUAL ")", text);
        if (only_scripts && legend_is_built_in(&room->level->legend[index]))
            return FAIL(error, place, "'%c' is a %s (name only letters that stand for scripts)",
                        *text, room->level->legend[index].name);
        if (!strchr(letters->text, *text))
            letters->text[count++] = *text;
    }
    return true;
}

static bool has_room_for(int part, const Entry *entry, Error *error)
{
    return part < ROOM_MAX_PARTS || FAIL(error, entry->value_place,
                                         "this list is too long (the limit is %d)", ROOM_MAX_PARTS);
}

static bool read_either(Room *room, const Entry *entry, Error *error)
{
    char *rest, *group = strtok_r(entry->value, ",", &rest);
    for (int part = 0; group; group = strtok_r(NULL, ",", &rest), part++) {
        if (!has_room_for(part, entry, error) ||
            !read_letters(room, group, entry->value_place, false, &room->either[part], error))
            return false;
        if (strlen(room->either[part].text) < 2)
            return FAIL(error, entry->value_place,
                        "a choice needs two letters (write as in 'g h, l m', with a comma only "
                        "between choices)");
    }
    return true;
}

static bool read_stretch(Room *room, const Entry *entry, Error *error)
{
    const Level *level = room->level;
    char *rest, *word = strtok_r(entry->value, SEPARATORS, &rest);
    for (int part = 0; word; word = strtok_r(NULL, SEPARATORS, &rest), part++) {
        uint64_t column;
        if (!has_room_for(part, entry, error))
            return false;
        if (!unsigned_parse(word, 10, &column) || !column || column >= (uint64_t)level->columns - 1)
            return FAIL(error, entry->value_place,
                        "'%.20s' is no column between the openings (use 1 to %d)", word,
                        level->columns - 2);
        for (Cell cell = {(int)column, 0}; cell.row < level->rows; cell.row++) {
            char glyph = room->glyphs[cell.row * level->columns + cell.column];
            if (!strchr(" #=%-^\"", glyph))
                return FAIL(error, level_place(level, cell),
                            "'%c' cannot be stretched (name another column on line %d)", glyph,
                            entry->value_place.line);
        }
        room->stretch[part] = (int)column;
    }
    return true;
}

static bool read_setting(Room *room, Reader *reader, int *lines, Error *error)
{
    Entry entry;
    if (!reader_entry(reader, &entry, error) ||
        !field_apply(ROOM_FIELDS, room, &entry, lines, MANUAL, error))
        return false;
    if (name_equal(entry.key, "extra"))
        return read_letters(room, entry.value, entry.value_place, true, &room->extra, error);
    if (name_equal(entry.key, "keeper"))
        return read_letters(room, entry.value, entry.value_place, true, &room->keeper, error);
    if (name_equal(entry.key, "either"))
        return read_either(room, &entry, error);
    return !name_equal(entry.key, "stretch") || read_stretch(room, &entry, error);
}

bool room_recognise(const Text *text)
{
    Reader reader = reader_open(text);
    const char *heading = NULL;
    while (!(heading && (name_equal(heading, "room") || name_equal(heading, "map"))) &&
           reader_next(&reader))
        heading = reader_heading(&reader);
    bool found = heading && name_equal(heading, "room");
    reader_close(&reader);
    return found;
}

static bool read_settings(Room *room, const Text *text, Error *error)
{
    int lines[FIELD_TABLE_MAX] = {0};
    Reader reader = reader_open(text);
    bool fine = true, is_inside = false;
    while (fine && reader_next(&reader) && reader.number < room->level->map_line) {
        const char *heading = reader_heading(&reader);
        if (heading && name_equal(heading, "physics"))
            fine = FAIL(error, reader_place(&reader, NULL),
                        "a heist has the default physics (remove this section)");
        else if (heading)
            is_inside = name_equal(heading, "room");
        else if (is_inside)
            fine = read_setting(room, &reader, lines, error);
    }
    reader_close(&reader);
    return fine;
}

/* A map that has been parsed is ASCII. */
static char *copy_glyphs(const Level *level, const Text *text)
{
    size_t columns = (size_t)level->columns, size = columns * (size_t)level->rows;
    char *glyphs = memset(memory_zeroed(size + 1, 1), ' ', size);
    const char *line = text->data;
    for (int row = 1 - level->map_line; row < level->rows; row++) {
        size_t length = strcspn(line, "\n");
        if (row >= 0)
            memcpy(glyphs + (size_t)row * columns, line, length);
        line += length + 1;
    }
    return glyphs;
}

static bool check_opening(const Level *level, Cell cell, int edge, Error *error)
{
    if (abs(cell.column - edge) > 1)
        return FAIL(
            error, level_place(level, cell),
            "this is no opening (put a room's @ in its first two columns, and its > in its last two)");
    return (cell.row >= ROOM_DOOR_ROWS && cell.row < level->rows - 1) ||
           FAIL(error, level_place(level, cell),
                "an opening needs %d rows above it and one below (add rows)", ROOM_DOOR_ROWS);
}

static bool check_shape(Room *room, Error *error)
{
    const Level *level = room->level;
    Place map = {level->path, level->map_line - 1, 0}, top = {level->path, 1, 0};
    const char *exit = strchr(room->glyphs, '>');
    if (level->columns > ROOM_MAX_COLUMNS || level->rows > ROOM_MAX_ROWS)
        return FAIL(error, map, "the room is too large (the limit is %d columns by %d rows)",
                    ROOM_MAX_COLUMNS, ROOM_MAX_ROWS);
    if (!exit || strchr(exit + 1, '>'))
        return FAIL(error, map, "a room has one way out (put one > at its right side)");
    if (level->dark != theme_is_dark(level->theme))
        return FAIL(error, top, "canyons are lit, and mines and forts are dark (write dark = %s)",
                    level->dark ? "false" : "true");
    if (level->script.name)
        return FAIL(error, level->script.place,
                    "a room has no script of its own (make it a thing)");
    if (level->goal && strcmp(level->goal, SIGNAL_TAKEN) != 0)
        return FAIL(error, (Place){level->path, level->goal_line, 0},
                    "a heist has one goal (write goal = " SIGNAL_TAKEN ")");
    int index = (int)(exit - room->glyphs);
    room->exit_row = index / level->columns;
    return check_opening(level, level->start, 0, error) &&
           check_opening(level, (Cell){index % level->columns, room->exit_row}, level->columns - 1,
                         error);
}

bool room_parse(Room *room, const Text *text, Error *error)
{
    *room = (Room){.level = level_parse(text, error), .grade = 1};
    if (!room->level)
        return false;
    room->name = path_stem(text->path);
    room->glyphs = copy_glyphs(room->level, text);
    if (check_shape(room, error) && read_settings(room, text, error))
        return true;
    room_free(room);
    return false;
}

void room_free(Room *room)
{
    level_free(room->level);
    free(room->name);
    free(room->glyphs);
}
