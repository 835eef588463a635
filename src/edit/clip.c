#include "edit/clip.h"

#include "data/legend.h"
#include "edit/definition.h"
#include "edit/waypoints.h"

void clip_copy(Clip *clip, const Document *document, Span span)
{
    clip_free(clip);
    clip->block = grid_read(document, span);
    for (int i = 0; i < LEVEL_LETTERS; i++)
        if (block_find(&clip->block, LETTERS[i], &(Cell){0}))
            clip->definitions[i] = letter_definition(document, LETTERS[i]);
}

static double number_in(const char *definition, const char *key, double otherwise)
{
    char *text = definition_get(definition, key);
    double number;
    bool is_set = text && number_parse(text, &number);
    free(text);
    return is_set ? number : otherwise;
}

static void negate(char **definition, const char *key)
{
    double number = number_in(*definition, key, 0);
    Buffer text = {0};
    buffer_number(&text, -number);
    if (number != 0)
        definition_set(definition, key, text.data);
    buffer_free(&text);
}

/* A platform's letter is at its left end, which the mirror has made its right. */
static void move_to_left_end(Block *block, char letter, const char *definition)
{
    int width = int_round(clamp(number_in(definition, "width", TRACK_DEFAULTS.width), 1, 1e4));
    BLOCK_EACH (cell, block) {
        Cell left = {int_max(cell.column - width + 1, block->corner.column), cell.row};
        if (*block_at(block, cell) == letter && *block_at(block, left) == ' ') {
            *block_at(block, cell) = ' ';
            *block_at(block, left) = letter;
        }
    }
}

static void turn_round(char **definition, const Property *facing)
{
    char *given = definition_get(*definition, facing->key);
    const char *was = given ? given : facing->initial;
    const char *now = name_equal(was, "left") || name_equal(was, "-1") ? "right" : "left";
    definition_set(definition, facing->key, name_equal(now, facing->initial) ? NULL : now);
    free(given);
}

void clip_mirror(Clip *clip, const Catalog *catalog, bool across)
{
    block_mirror(&clip->block, across);
    for (int i = 0; i < LEVEL_LETTERS; i++) {
        char **definition = &clip->definitions[i];
        const CatalogEntry *kind = *definition ? catalog_find_defined(catalog, *definition) : NULL;
        if (kind && name_equal(kind->name, "platform")) {
            negate(definition, across ? "dx" : "dy");
            if (across)
                move_to_left_end(&clip->block, LETTERS[i], *definition);
        } else if (kind && kind->group == GROUP_ENEMIES && across) {
            turn_round(definition, properties_find(&kind->properties, "facing"));
        }
    }
}

/* Of the letter in that cell of the clip, or NULL. */
static const char *definition_at(const Clip *clip, Cell cell)
{
    int letter = legend_index((unsigned char)*block_at(&clip->block, cell));
    return letter < 0 ? NULL : clip->definitions[letter];
}

/* All but the start, the letters and the waypoints of their routes. */
static void paste_ground(const Clip *clip, Document *document)
{
    const Block *block = &clip->block;
    Cell last = {block->corner.column + block->columns - 1, block->corner.row + block->rows - 1};
    Block ground = block_box((Span){block->corner, last}, ' ');
    CellList stops = {0};
    BLOCK_EACH (cell, block)
        if (*block_at(block, cell) != '@' && !definition_at(clip, cell))
            *block_at(&ground, cell) = *block_at(block, cell);
    BLOCK_EACH (cell, block) {
        if (!definition_at(clip, cell))
            continue;
        waypoints_find(block, cell, definition_at(clip, cell), &stops);
        LIST_EACH (const Cell, stop, stops)
            *block_at(&ground, *stop) = ' ';
    }
    grid_write(document, &ground);
    LIST_FREE(stops);
    block_free(&ground);
}

static bool paste_letters(const Clip *clip, Document *document, Error *error)
{
    char chosen[LEVEL_LETTERS] = {0};
    CellList stops = {0};
    bool pasted = true;
    BLOCK_EACH (cell, &clip->block) {
        const char *definition = definition_at(clip, cell);
        if (!definition || !pasted)
            continue;
        char own = *block_at(&clip->block, cell), *letter = &chosen[legend_index((uint32_t)own)];
        waypoints_find(&clip->block, cell, definition, &stops);
        if (stops.count)
            pasted = waypoints_put_enemy(document, cell, definition, own, &stops, error);
        else if (*letter || (*letter = thing_letter(document, definition, own, error)))
            grid_put(document, cell, *letter);
        else
            pasted = false;
    }
    LIST_FREE(stops);
    return pasted;
}

bool clip_paste(const Clip *clip, Document *document, Error *error)
{
    paste_ground(clip, document);
    Block map = grid_read_all(document);
    Cell start;
    if (!block_find(&map, '@', &start) && block_find(&clip->block, '@', &start))
        grid_put(document, start, '@');
    block_free(&map);
    return paste_letters(clip, document, error);
}

void clip_free(Clip *clip)
{
    block_free(&clip->block);
    for (int i = 0; i < LEVEL_LETTERS; i++)
        free(clip->definitions[i]);
    *clip = (Clip){0};
}
