#include "base/table.h"
#include "base/utf8.h"
#include "data/legend.h"

#include <string.h>

/* Blank lines at the end are no rows. */
static bool measure(Level *level, const char *text, Error *error)
{
    int row = 0;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1, row++) {
        if (text == end)
            continue;
        Place place = {level->path, level->map_line + row, 0};
        level->columns = int_max(level->columns, utf8_count(text, end));
        level->rows = row + 1;
        if (level->columns > LEVEL_MAX_COLUMNS)
            return FAIL(error, place, "the map is too wide (the limit is %d columns)",
                        LEVEL_MAX_COLUMNS);
        if (level->rows > LEVEL_MAX_ROWS)
            return FAIL(error, place, "the map is too tall (the limit is %d rows)", LEVEL_MAX_ROWS);
    }
    return true;
}

static bool unknown_glyph(const Level *level, Cell cell, uint32_t glyph, Error *error)
{
    Place place = level_place(level, cell);
    if (glyph == '\t')
        return FAIL(error, place, "a tab in the map has no fixed width (use spaces)");
    if (glyph == 0xa0)
        return FAIL(error, place, "a no-break space, U+00A0, is no glyph (use an ordinary space)");
    if (glyph == '[')
        return FAIL(error, place,
                    "unknown glyph '[' ([map] comes last: move other sections above it)");
    if (legend_index(glyph) >= 0)
        return FAIL(
            error, place,
            "the letter '%c' is not in the legend (add '%c = NAME' under [legend]; case matters)",
            (char)glyph, (char)glyph);
    Buffer spelt = {0};
    utf8_add(&spelt, glyph);
    error_set(
        error, place,
        "unknown glyph '%s', U+%04X (use a space, one of %s@, a digit or a letter of the legend)",
        spelt.data, (unsigned)glyph, tile_glyphs().text);
    buffer_free(&spelt);
    return false;
}

static bool within_limits(const Level *level, Cell cell, Error *error)
{
    int waypoints = 0;
    for (int digit = 0; digit < LEVEL_DIGITS; digit++)
        waypoints += level->waypoints[digit].count;
    const struct {
        const char *name;
        int count;
    } things[] = {
        {"enemies", level->enemies.count}, {"platforms", level->tracks.count},
        {"signs", level->signs.count},     {"gate tiles", level->gates.count},
        {"gems", level->gems.count},       {"waypoints", waypoints},
    };
    for (int i = 0; i < COUNT_OF(things); i++)
        if (things[i].count > LEVEL_MAX_THINGS)
            return FAIL(error, level_place(level, cell), "too many %s (the limit is %d)",
                        things[i].name, LEVEL_MAX_THINGS);
    return true;
}

static bool read_glyph(Level *level, Cell cell, uint32_t glyph, Error *error)
{
    Tile tile = tile_for_glyph(glyph);
    int letter = legend_index(glyph);
    if (tile != TILE_COUNT) {
        level->tiles[cell.row * level->columns + cell.column] = (uint8_t)tile;
        level->has_exit |= tile == TILE_EXIT;
        if (tile == TILE_GEM)
            LIST_PUSH(level->gems, cell);
    } else if (glyph == '@') {
        if (level->start.row >= 0)
            return FAIL(error, level_place(level, cell),
                        "a second start: line %d has one too (keep one @)",
                        level_place(level, level->start).line);
        level->start = cell;
    } else if (glyph >= '0' && glyph <= '9') {
        LIST_PUSH(level->waypoints[glyph - '0'], cell);
    } else if (letter < 0 || !level->legend[letter].place.line) {
        return unknown_glyph(level, cell, glyph, error);
    } else if (level->legend[letter].name) {
        legend_put(level, &level->legend[letter], cell);
    }
    return true;
}

static bool check_start(const Level *level, Error *error)
{
    Cell start = level->start;
    if (start.row < 0)
        return FAIL(error, (Place){level->path, level->map_line - 1, 0},
                    "the map has no start (add one @)");
    if (start.row > 0 &&
        (TILE_TYPES[level->tiles[(start.row - 1) * level->columns + start.column]].traits &
         TRAIT_SOLID))
        return FAIL(
            error, level_place(level, start),
            "the player is two rows tall and has no room here (clear the cell above the @)");
    return true;
}

static bool is_marker(const Level *level, uint32_t glyph)
{
    int letter = legend_index(glyph);
    return glyph == '@' || (glyph >= '0' && glyph <= '9') ||
           (letter >= 0 && level->legend[letter].name);
}

/* Grass on both sides of some letters or digits grows under them too. */
static void close_up_grass(Level *level, int row, const char *glyphs)
{
    uint8_t *tiles = &level->tiles[(size_t)row * (size_t)level->columns];
    for (int column = 0, since = -1; *glyphs; column++) {
        uint32_t glyph = utf8_next(&glyphs);
        Tile tile = tiles[column];
        for (; tile == TILE_GRASS && since >= 0 && since < column; since++)
            if (tiles[since] == TILE_AIR)
                tiles[since] = TILE_GRASS;
        if (tile == TILE_GRASS)
            since = column;
        else if (tile != TILE_GEM && tile != TILE_CHECKPOINT &&
                 (tile != TILE_AIR || !is_marker(level, glyph)))
            since = -1;
    }
}

/* A wrong glyph is reported only where it first stands. `refused` holds those so far. */
static bool read_row(Level *level, int row, const char *glyphs, Table *refused, Faults *faults)
{
    for (Cell cell = {0, row}; *glyphs; cell.column++) {
        uint32_t glyph = utf8_next(&glyphs);
        if (refused->count && *table_at(refused, glyph))
            continue;
        if (!faults_note(faults, read_glyph(level, cell, glyph, faults->error)))
            *table_at(refused, glyph) = true;
        /* The lines below a heading that comes too late are no rows. */
        if (!faults_allow_more(faults) || (glyph == '[' && cell.column == 0))
            return false;
        if (glyph != ' ' && glyph != '#' &&
            !faults_note(faults, within_limits(level, cell, faults->error)))
            return false;
    }
    return true;
}

bool map_read(Level *level, Reader *reader, Faults *faults)
{
    level->map_line = reader->number + 1;
    level->start.row = -1;
    bool read = faults_note(faults, measure(level, reader->rest, faults->error));
    if (!read)
        return false;
    level->tiles = memory_zeroed((size_t)level->columns * (size_t)level->rows, 1);
    Table refused = {0};
    for (int row = 0; read && reader_next_raw(reader); row++) {
        read = read_row(level, row, reader->line, &refused, faults);
        if (read && row < level->rows && !level->rules->markers_part_grass)
            close_up_grass(level, row, reader->line);
    }
    table_free(&refused);
    if (read && !faults_note(faults, check_start(level, faults->error)))
        level->start.row = int_max(level->start.row, 0);
    return read && level->rows > 0 && faults_allow_more(faults);
}
