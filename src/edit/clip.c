#include "edit/clip.h"

#include "data/legend.h"
#include "edit/definition.h"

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

/* Writes those of the block's glyphs that are `from`, as `to`. */
static void paste_glyph(Document *document, const Block *block, char from, char to)
{
    BLOCK_EACH (cell, block)
        if (*block_at(block, cell) == from)
            grid_put(document, cell, to);
}

bool clip_paste(const Clip *clip, Document *document, Error *error)
{
    const Block *block = &clip->block;
    Cell last = {block->corner.column + block->columns - 1, block->corner.row + block->rows - 1};
    Block ground = block_box((Span){block->corner, last}, ' ');
    BLOCK_EACH (cell, block) {
        char glyph = *block_at(block, cell);
        int letter = legend_index((unsigned char)glyph);
        if (glyph != '@' && (letter < 0 || !clip->definitions[letter]))
            *block_at(&ground, cell) = glyph;
    }
    grid_write(document, &ground);
    block_free(&ground);

    Block map = grid_read_all(document);
    if (!block_find(&map, '@', &(Cell){0}))
        paste_glyph(document, block, '@', '@');
    block_free(&map);

    for (int i = 0; i < LEVEL_LETTERS; i++) {
        if (!clip->definitions[i])
            continue;
        char letter = thing_letter(document, clip->definitions[i], LETTERS[i], error);
        if (!letter)
            return false;
        paste_glyph(document, block, LETTERS[i], letter);
    }
    return true;
}

void clip_free(Clip *clip)
{
    block_free(&clip->block);
    for (int i = 0; i < LEVEL_LETTERS; i++)
        free(clip->definitions[i]);
    *clip = (Clip){0};
}
