/* What bodies collide with: the tiles as they are now, and the moving platforms.
 *
 * Rows are shared with the level until something changes them, which keeps snapshots small.
 * Beyond the sides is rock without end; above and below the map is air. */
#ifndef GULCH_SIM_TERRAIN_H
#define GULCH_SIM_TERRAIN_H

#include "base/arena.h"
#include "sim/level.h"

/* Boxes that overlap by less than this only touch; it absorbs rounding. */
#define SKIN 1e-7

/* It runs on one of the level's tracks, or else is the deck of a solid enemy. */
typedef struct {
    const Track *track;
    Box box;
    Vec moved;   /* in this tick */
    bool solid;  /* on all sides, and not only on top */
    bool parked; /* it stands still, so paths can count on it */
} Platform;

typedef enum { HEED_ALL_PLATFORMS, HEED_PARKED_PLATFORMS, HEED_NO_PLATFORMS } PlatformFilter;

typedef struct {
    const Level *level;
    uint8_t **rows;
    Platform *platforms; /* one for each of the level's tracks */
    LIST(Platform *) decks;
    LIST(const struct Body *) opaque; /* the bodies that block sight */
    PlatformFilter filter;
    const Platform *own_deck; /* of the enemy that is asking, which is never in its way */
    unsigned solid;           /* the traits that stop a body */
    unsigned traits;          /* all that any tile has had, so that no search is made for others */
    uint64_t hash;            /* of the tiles that differ from the level's */
    uint64_t shape;           /* the same, of only the differences that matter to a path */
    uint64_t parked_decks;    /* a hash of where those are */
} Terrain;

void terrain_init(Terrain *terrain, Arena *arena, const Level *level);

/* Does nothing outside the map. */
void terrain_set(Terrain *terrain, Arena *arena, Cell cell, Tile tile);
void terrain_move_platforms(Terrain *terrain, int tick);

/* Goes through at least those platforms that a body at `feet` might meet within a tick. */
#define PLATFORMS_NEAR(platform, terrain, feet)                                                    \
    for (NearPlatforms near = terrain_platforms_near(terrain, feet); near.left;)                   \
        for (const Platform *platform; (platform = terrain_next_platform(terrain, &near));)

typedef struct {
    IndexList tracks;
    int left; /* of those and the decks */
} NearPlatforms;

static inline NearPlatforms terrain_platforms_near(const Terrain *terrain, Vec feet)
{
    if (terrain->filter == HEED_NO_PLATFORMS ||
        (!terrain->level->tracks.count && !terrain->decks.count))
        return (NearPlatforms){0};
    IndexList tracks = tracks_near(&terrain->level->track_index, feet);
    return (NearPlatforms){tracks, tracks.count + terrain->decks.count};
}

const Platform *terrain_next_platform(const Terrain *terrain, NearPlatforms *near);

/* Whether the box overlaps a platform: any, or one that is solid on all sides. */
bool terrain_has_platform(const Terrain *terrain, Box box, bool only_solid);

/* Whether the box overlaps a tile with any of the traits. */
bool terrain_has(const Terrain *terrain, Box box, unsigned traits);

/* Whether the box overlaps rock or a solid platform. */
bool terrain_blocks(const Terrain *terrain, Box box);

/* Spikes fill the middle of their cell, so that a graze is forgiven. */
bool terrain_spikes(const Terrain *terrain, Box box);

/* Whether feet in that cell are in grass, which also grows round a gem or a checkpoint. */
bool terrain_hides(const Terrain *terrain, Cell cell);

/* The glyph that scripts see there, now or on the map as it was drawn. */
char terrain_glyph(const Terrain *terrain, Cell cell, bool as_drawn);

/* The centre of the nearest cell within `radius` that shows `glyph`. */
bool terrain_find(const Terrain *terrain, char glyph, bool as_drawn, Vec point, double radius,
                  Vec *found);

/* The cells that a box overlaps. */
static inline Span span_of(Box box)
{
    return (Span){cell_at((Vec){box.left + SKIN, box.top + SKIN}),
                  cell_at((Vec){box.right - SKIN, box.bottom - SKIN})};
}

static inline bool terrain_contains(const Terrain *terrain, Cell cell)
{
    return cell.column >= 0 && cell.column < terrain->level->columns && cell.row >= 0 &&
           cell.row < terrain->level->rows;
}

static inline Tile terrain_tile(const Terrain *terrain, int column, int row)
{
    if (column < 0 || column >= terrain->level->columns)
        return TILE_ROCK;
    return row < 0 || row >= terrain->level->rows ? TILE_AIR : (Tile)terrain->rows[row][column];
}

static inline bool terrain_is(const Terrain *terrain, int column, int row, unsigned traits)
{
    return (TILE_TYPES[terrain_tile(terrain, column, row)].traits & traits) != 0;
}

#endif
