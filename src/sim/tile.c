#include "sim/tile.h"

enum { ROCK = TRAIT_SOLID | TRAIT_GRIP };

const TileType TILE_TYPES[TILE_COUNT] = {
    [TILE_AIR] = {' ', TRAIT_WRITTEN},
    [TILE_ROCK] = {'#', TRAIT_WRITTEN | ROCK},
    [TILE_LEDGE] = {'-', TRAIT_WRITTEN | TRAIT_LEDGE},
    [TILE_ICE] = {'=', TRAIT_WRITTEN | TRAIT_SOLID},
    [TILE_CRUMBLY] = {'%', TRAIT_WRITTEN | ROCK | TRAIT_REGROWS},
    [TILE_SPIKES] = {'^', TRAIT_WRITTEN | TRAIT_DEADLY},
    [TILE_GRASS] = {'"', TRAIT_WRITTEN},
    [TILE_SPRING] = {'*', TRAIT_WRITTEN | TRAIT_SPRING},
    [TILE_GEM] = {'$', TRAIT_WRITTEN},
    [TILE_CHECKPOINT] = {'!', TRAIT_WRITTEN},
    [TILE_EXIT] = {'>', TRAIT_WRITTEN},
    [TILE_GATE] = {'#', ROCK},
    [TILE_CRACKED] = {'%', ROCK | TRAIT_REGROWS},
    [TILE_CRUMBLED] = {' ', TRAIT_REGROWS},
};

Tile tile_for_glyph(uint32_t glyph)
{
    for (int tile = 0; tile < TILE_COUNT; tile++)
        if ((TILE_TYPES[tile].traits & TRAIT_WRITTEN) && (uint32_t)TILE_TYPES[tile].glyph == glyph)
            return (Tile)tile;
    return TILE_COUNT;
}
