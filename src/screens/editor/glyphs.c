#include "screens/editor/glyphs.h"

#include "data/legend.h"

const GlyphInfo GLYPHS[] = {
    {' ', "air", "Nothing at all. Space, Backspace and Delete put it."},
    {'#', "rock", "Solid. Its sides give wall jumps, so any wall is a ladder."},
    {'-', "ledge", "Solid only from above."},
    {'=', "ice", "Slippery on top, and gives no wall jump, so it bars the way."},
    {'%', "crumbling rock", "Breaks soon after the player steps on it, and grows back."},
    {'^', "spikes", "Kill the player, and enemies who walk."},
    {'"', "grass", "A player whose feet are in it is not seen."},
    {'*', "spring", "Throws up whoever walks or falls into it."},
    {'$', "gem", "Collecting them all earns a medal."},
    {'!', "checkpoint", "Is touched from up to 5 rows above, too."},
    {'>', "exit", "Shut until the level's goal is raised, if it has one."},
    {'@', "start", "The feet of the player, who is two rows tall."},
    {0},
};

const GlyphInfo *glyph_info(char glyph)
{
    for (const GlyphInfo *info = GLYPHS; info->name; info++)
        if (info->glyph == glyph)
            return info;
    return NULL;
}

bool glyph_is_letter(char glyph)
{
    return legend_index((unsigned char)glyph) >= 0;
}

bool glyph_is_digit(char glyph)
{
    return glyph >= '0' && glyph <= '9';
}

#define TILE_PEN(id, glyph, traits, shown, pen) pen,

Pen glyph_pen(char glyph)
{
    static const Pen TILE_PENS[TILE_COUNT] = {TILE_LIST(TILE_PEN)};
    Tile tile = tile_for_glyph((unsigned char)glyph);
    if (tile == TILE_AIR || tile == TILE_ROCK || tile == TILE_CHECKPOINT)
        return PEN_TEXT;
    if (tile != TILE_COUNT)
        return TILE_PENS[tile];
    if (glyph == '@')
        return PEN_PLAYER;
    return glyph_is_digit(glyph) ? PEN_CALM : glyph_is_letter(glyph) ? PEN_STRONG : PEN_ALARM;
}
