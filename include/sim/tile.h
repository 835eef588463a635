/* The grid: units, cells, and what each kind of tile is. */
#ifndef GULCH_SIM_TILE_H
#define GULCH_SIM_TILE_H

#include "base/buttons.h"
#include "base/vec.h"

#include <stdint.h>

/* A column is one unit wide and a row two high, so that circles look round. */
#define ROW_HEIGHT 2.0
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

/* No coordinate is larger than this, so any of them fits an int. */
#define FARTHEST 1e6

enum {
    TRAIT_SOLID = 1 << 0,
    TRAIT_LEDGE = 1 << 1,
    TRAIT_GRIP = 1 << 2, /* gives wall slides and wall jumps */
    TRAIT_DEADLY = 1 << 3,
    TRAIT_SPRING = 1 << 4,
    TRAIT_REGROWS = 1 << 5,
    TRAIT_WRITTEN = 1 << 6, /* its glyph stands for it in a map */
    TRAIT_PAST_LAST
};
_Static_assert(TRAIT_PAST_LAST > 1, "each trait needs a bit of an int");

/* A row has the columns of TileType, and then the glyph and the pen that the view draws it with.
 * The order gives the numbers, which are hashed: only append. */
#define TILE_LIST(X)                                                                               \
    X(AIR, ' ', TRAIT_WRITTEN, ' ', PEN_PLAIN)                                                     \
    X(ROCK, '#', TRAIT_WRITTEN | TRAIT_SOLID | TRAIT_GRIP, '#', PEN_PLAIN)                         \
    X(LEDGE, '-', TRAIT_WRITTEN | TRAIT_LEDGE, '-', PEN_WOOD)                                      \
    X(ICE, '=', TRAIT_WRITTEN | TRAIT_SOLID, '=', PEN_ICE)                                         \
    X(CRUMBLY, '%', TRAIT_WRITTEN | TRAIT_SOLID | TRAIT_GRIP | TRAIT_REGROWS, '%', PEN_CRUMBLY)    \
    X(SPIKES, '^', TRAIT_WRITTEN | TRAIT_DEADLY, '^', PEN_DANGER)                                  \
    X(GRASS, '"', TRAIT_WRITTEN, '"', PEN_GRASS)                                                   \
    X(SPRING, '*', TRAIT_WRITTEN | TRAIT_SPRING, 'Z', PEN_MACHINE)                                 \
    X(GEM, '$', TRAIT_WRITTEN, '$', PEN_GEM)                                                       \
    X(CHECKPOINT, '!', TRAIT_WRITTEN, '|', PEN_FAINT)                                              \
    X(EXIT, '>', TRAIT_WRITTEN, '>', PEN_GOOD)                                                     \
    X(GATE, '#', TRAIT_SOLID | TRAIT_GRIP, 'H', PEN_GATE)                                          \
    X(CRACKED, '%', TRAIT_SOLID | TRAIT_GRIP | TRAIT_REGROWS, '&', PEN_CRUMBLY)                    \
    X(CRUMBLED, ' ', TRAIT_REGROWS, ';', PEN_FAINT)

#define TILE_ID(id, ...) TILE_##id,
typedef enum { TILE_LIST(TILE_ID) TILE_COUNT } Tile;
_Static_assert(TILE_COUNT <= UINT8_MAX, "a map keeps a tile in a byte");

typedef struct {
    char glyph; /* as maps and scripts see it */
    unsigned traits;
} TileType;

extern const TileType TILE_TYPES[TILE_COUNT];

/* The tile that a glyph stands for in a map, or TILE_COUNT. */
Tile tile_for_glyph(uint32_t glyph);

typedef struct {
    char text[TILE_COUNT];
} TileGlyphs;

/* Those that a map or a script may write, but for the space. */
TileGlyphs tile_glyphs(void);

typedef struct {
    int column, row;
} Cell;

/* A block of cells, from `first` to `last` inclusive. */
typedef struct {
    Cell first, last;
} Span;

static inline Cell cell_at(Vec point)
{
    return (Cell){int_floor(point.x), int_floor(point.y / ROW_HEIGHT)};
}

/* The cell that holds the feet of a body at `feet`. */
static inline Cell cell_of_feet(Vec feet)
{
    return (Cell){int_floor(feet.x), int_ceil(feet.y / ROW_HEIGHT - 1e-6) - 1};
}

/* Where a body stands when its feet are in the cell. */
static inline Vec cell_feet(Cell cell)
{
    return (Vec){cell.column + 0.5, (cell.row + 1) * ROW_HEIGHT};
}

static inline Vec cell_centre(Cell cell)
{
    return (Vec){cell.column + 0.5, (cell.row + 0.5) * ROW_HEIGHT};
}

static inline bool cell_equal(Cell a, Cell b)
{
    return a.column == b.column && a.row == b.row;
}

static inline Box cell_box(Cell cell)
{
    return (Box){cell.column, cell.row * ROW_HEIGHT, cell.column + 1, (cell.row + 1) * ROW_HEIGHT};
}

/* Rounds to the nearest tick, and saturates at about a year. */
static inline int ticks_in(double seconds)
{
    return int_round(clamp(seconds * TICKS_PER_SECOND, 0, 2e9));
}

#endif
