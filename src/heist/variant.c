#include "heist/variant.h"

#include "base/field.h"
#include "data/legend.h"
#include "heist/layout.h"

#include <ctype.h>
#include <string.h>

#define KEENER 0.1 /* the part of the time to notice that each grade takes off */

/* A room on its way into a sheet. */
typedef struct {
    Sheet *sheet;
    const Variant *variant;
    const Level *level;
    Cell corner;
    int shift; /* of its digits */
} Stamping;

/* Where a column of the room begins once those before it have been stretched. */
static int stretched(const Variant *variant, int column)
{
    int moved = column;
    for (int part = 0; part < ROOM_MAX_PARTS && variant->room->stretch[part]; part++)
        moved += variant->room->stretch[part] < column ? variant->stretch[part] : 0;
    return moved;
}

int variant_columns(const Variant *variant)
{
    return stretched(variant, variant->room->level->columns);
}

/* Takes a column that is already stretched. */
static Cell on_sheet(const Stamping *stamping, int column, int row)
{
    if (stamping->variant->is_mirrored)
        column = variant_columns(stamping->variant) - 1 - column;
    return (Cell){stamping->corner.column + column, stamping->corner.row + row};
}

static Cell placed(const Stamping *stamping, Cell cell)
{
    return on_sheet(stamping, stretched(stamping->variant, cell.column), cell.row);
}

static bool is_left_out(const Variant *variant, char letter)
{
    const Room *room = variant->room;
    for (int part = 0; part < ROOM_MAX_PARTS; part++) {
        const char *choice = room->either[part].text;
        if (strchr(choice, letter) &&
            choice[(size_t)variant->picks[part] % strlen(choice)] != letter)
            return true;
    }
    return variant->extras == EXTRAS_ABSENT && strchr(room->extra.text, letter);
}

static char shifted(const Stamping *stamping, char digit)
{
    return (char)('0' + (digit - '0' + stamping->shift) % LEVEL_DIGITS);
}

/* Adds a name or a value, in quotes if it needs them. */
static void add_word(Buffer *line, const char *word)
{
    const char *quote = *word && !strpbrk(word, " \t\"") ? "" : "\"";
    buffer_puts(line, quote);
    for (; *word; word++)
        buffer_printf(line, "%s%c", *quote && strchr("\"\\", *word) ? "\\" : "", *word);
    buffer_puts(line, quote);
}

static double number_in(const LegendEntry *entry, const char *key, double otherwise)
{
    const char *value = legend_value(entry, key);
    double number;
    return value && number_parse(value, &number) ? number : otherwise;
}

static const LegendEntry *entry_of(const Stamping *stamping, char letter)
{
    return &stamping->level->legend[legend_index((unsigned char)letter)];
}

/* The settings that the heist decides for an enemy. */
static void add_own_settings(Buffer *line, const Stamping *stamping, char letter)
{
    const Variant *variant = stamping->variant;
    const LegendEntry *entry = entry_of(stamping, letter);
    const char *facing = legend_value(entry, "facing"), *route = legend_value(entry, "route");
    const char *raises = legend_value(entry, "raises");
    if ((facing && (name_equal(facing, "left") || *facing == '-')) != variant->is_mirrored)
        buffer_puts(line, " facing=left");
    for (const char *before = " route="; route && *route; route++) {
        if (isdigit((unsigned char)*route)) {
            buffer_printf(line, "%s%c", before, shifted(stamping, *route));
            before = ",";
        }
    }
    if (legend_value(entry, "notice"))
        buffer_printf(line, " notice=%g",
                      number_in(entry, "notice", 0) * (1 - KEENER * (variant->grade - 1)));
    if (variant->extras == EXTRAS_ONCE_TAKEN && strchr(variant->room->extra.text, letter))
        buffer_puts(line, " appears=" SIGNAL_TAKEN);
    if (variant->prize && raises && strcmp(raises, SIGNAL_TAKEN) == 0) {
        buffer_puts(line, " name=");
        add_word(line, variant->prize);
    }
}

static char letter_for(const Stamping *stamping, char letter)
{
    const LegendEntry *entry = entry_of(stamping, letter);
    Buffer own = {0}, line = {0};
    if (!legend_is_built_in(entry)) {
        add_own_settings(&own, stamping, letter);
    } else if (stamping->variant->is_mirrored && legend_value(entry, "dx")) {
        buffer_puts(&own, " dx=");
        buffer_number(&own, 0 - number_in(entry, "dx", 0));
    }
    add_word(&line, entry->name);
    buffer_puts(&line, buffer_text(&own));
    LIST_EACH (const Setting, setting, entry->settings) {
        char *start = string_format(" %s=", setting->key);
        if (!name_equal(setting->key, "facing") && !strcasestr(buffer_text(&own), start)) {
            buffer_puts(&line, start);
            add_word(&line, setting->value);
        }
        free(start);
    }
    letter = sheet_letter(stamping->sheet, "%s", line.data);
    buffer_free(&own);
    buffer_free(&line);
    return letter;
}

/* What lies under a letter or a gem. */
static char ground_at(const Level *level, Cell cell)
{
    const uint8_t *tile = &level->tiles[cell.row * level->columns + cell.column];
    bool is_inner = cell.column > 0 && cell.column < level->columns - 1;
    bool is_amid_grass = is_inner && tile[-1] == TILE_GRASS && tile[1] == TILE_GRASS;
    return TILE_TYPES[*tile == TILE_GRASS || is_amid_grass ? TILE_GRASS : TILE_AIR].glyph;
}

static void stamp_tiles(const Stamping *stamping)
{
    const Variant *variant = stamping->variant;
    const Level *level = stamping->level;
    for (Cell cell = {0, 0}; cell.row < level->rows; cell.row++) {
        for (cell.column = 0; cell.column < level->columns; cell.column++) {
            char glyph = variant->room->glyphs[cell.row * level->columns + cell.column];
            if (isdigit((unsigned char)glyph))
                glyph = shifted(stamping, glyph);
            else if (legend_index((unsigned char)glyph) >= 0 || strchr("@>$", glyph))
                glyph = ground_at(level, cell);
            for (int column = stretched(variant, cell.column);
                 column < stretched(variant, cell.column + 1); column++)
                sheet_put(stamping->sheet, on_sheet(stamping, column, cell.row), glyph);
        }
    }
}

static void stamp_letters(const Stamping *stamping)
{
    const Variant *variant = stamping->variant;
    const Level *level = stamping->level;
    for (int i = 0; i < level->columns * level->rows; i++) {
        char letter = variant->room->glyphs[i];
        if (legend_index((unsigned char)letter) < 0 || is_left_out(variant, letter))
            continue;
        const LegendEntry *entry = entry_of(stamping, letter);
        Cell cell = placed(stamping, (Cell){i % level->columns, i / level->columns});
        /* A platform's letter is at its left end. */
        if (variant->is_mirrored && name_equal(entry->name, "platform")) {
            int width = int_round(number_in(entry, "width", LEGEND_PLATFORM_WIDTH));
            cell.column = int_max(cell.column + 1 - width, stamping->corner.column);
        }
        sheet_put(stamping->sheet, cell, letter_for(stamping, letter));
    }
}

static void add_tethers(const Stamping *stamping)
{
    const Level *level = stamping->level;
    LIST_EACH (const Placement, enemy, level->enemies) {
        Vec stop;
        for (const char *at = legend_value(enemy->entry, "route"); at && *at; at++)
            if (isdigit((unsigned char)*at) &&
                level_nearest_waypoint(level, *at - '0', cell_feet(enemy->cell), &stop))
                LIST_PUSH(stamping->sheet->tethers,
                          (Tether){placed(stamping, enemy->cell),
                                   placed(stamping, cell_of_feet(stop)), shifted(stamping, *at)});
    }
}

/* NULL if each is left out, or comes only later. */
static const Placement *keeper_of(const Variant *variant)
{
    const Room *room = variant->room;
    LIST_EACH (const Placement, enemy, room->level->enemies) {
        char letter = room->glyphs[enemy->cell.row * room->level->columns + enemy->cell.column];
        bool is_late = variant->extras == EXTRAS_ONCE_TAKEN && strchr(room->extra.text, letter);
        if (strchr(room->keeper.text, letter) && !is_left_out(variant, letter) && !is_late &&
            enemy->cell.row > 0)
            return enemy;
    }
    return NULL;
}

bool variant_has_keeper(const Variant *variant)
{
    return keeper_of(variant) != NULL;
}

/* What is worn starts at its keeper's head. */
static Cell place_of_thing(const Variant *variant)
{
    if (!variant->is_worn)
        return variant->room->level->gems.items[variant->gem];
    Cell feet = keeper_of(variant)->cell;
    return (Cell){feet.column, feet.row - 1};
}

void variant_stamp(const Variant *variant, Sheet *sheet, Cell corner)
{
    Stamping stamping = {sheet, variant, variant->room->level, corner};
    for (int tethers = sheet->tethers.count; stamping.shift < LEVEL_DIGITS; stamping.shift++) {
        sheet->tethers.count = tethers;
        stamp_tiles(&stamping);
        add_tethers(&stamping);
        if (!sheet_is_tangled(sheet))
            break;
    }
    sheet->is_spoilt |= stamping.shift == LEVEL_DIGITS;
    stamp_letters(&stamping);
    if (variant->gem >= 0)
        sheet_put(sheet, placed(&stamping, stamping.level->gems.items[variant->gem]),
                  TILE_TYPES[TILE_GEM].glyph);
    if (variant->thing)
        sheet_put(sheet, placed(&stamping, place_of_thing(variant)),
                  sheet_letter(sheet, "%s", variant->thing));
}
