#include "sim/tile.h"

#define TYPE(id, glyph, traits, ...) {glyph, traits},
const TileType TILE_TYPES[TILE_COUNT] = {TILE_LIST(TYPE)};

Tile tile_for_glyph(uint32_t glyph)
{
    for (int tile = 0; tile < TILE_COUNT; tile++)
        if ((TILE_TYPES[tile].traits & TRAIT_WRITTEN) && (uint32_t)TILE_TYPES[tile].glyph == glyph)
            return (Tile)tile;
    return TILE_COUNT;
}

TileGlyphs tile_glyphs(void)
{
    TileGlyphs glyphs = {0};
    for (int tile = TILE_AIR + 1, count = 0; tile < TILE_COUNT; tile++)
        if (TILE_TYPES[tile].traits & TRAIT_WRITTEN)
            glyphs.text[count++] = TILE_TYPES[tile].glyph;
    return glyphs;
}
