#include "sim/terrain.h"

#include "base/random.h"

#include <string.h>

static uint8_t *level_row(const Level *level, int row)
{
    return level->tiles + (size_t)row * (size_t)level->columns;
}

static Box platform_box(const Track *track, int tick)
{
    Vec corner = track_position(track, tick);
    return (Box){corner.x, corner.y, corner.x + track->width, corner.y + ROW_HEIGHT};
}

void terrain_init(Terrain *terrain, Arena *arena, const Level *level)
{
    *terrain =
        (Terrain){.level = level, .solid = TRAIT_SOLID, .traits = TILE_TYPES[TILE_ROCK].traits};
    for (int i = 0; i < level->rows * level->columns; i++)
        terrain->traits |= TILE_TYPES[level->tiles[i]].traits;
    terrain->rows = arena_alloc(arena, (size_t)level->rows * sizeof *terrain->rows);
    for (int row = 0; row < level->rows; row++)
        terrain->rows[row] = level_row(level, row);
    terrain->platforms = arena_alloc(arena, (size_t)level->tracks.count * sizeof(Platform));
    for (int i = 0; i < level->tracks.count; i++) {
        const Track *track = &level->tracks.items[i];
        bool parked = track->speed == 0 || (track->dx == 0 && track->dy == 0);
        terrain->platforms[i] =
            (Platform){track, platform_box(track, 0), .solid = track->solid, .parked = parked};
    }
}

/* Paths treat rock that grows back as if it were always there. */
static unsigned shape_of(Tile tile)
{
    unsigned traits = TILE_TYPES[tile].traits;
    return traits & TRAIT_REGROWS
               ? TRAIT_SOLID
               : traits & (TRAIT_SOLID | TRAIT_LEDGE | TRAIT_DEADLY | TRAIT_SPRING);
}

void terrain_set(Terrain *terrain, Arena *arena, Cell cell, Tile tile)
{
    if (!terrain_contains(terrain, cell))
        return;
    uint8_t **row = &terrain->rows[cell.row];
    if (*row == level_row(terrain->level, cell.row)) {
        size_t size = (size_t)terrain->level->columns;
        *row = memcpy(arena_alloc(arena, size), *row, size);
    }
    /* With XOR, undoing a change also undoes its mark on the hashes. */
    Tile old = (*row)[cell.column];
    uint64_t where = hash_int(hash_int(0, cell.column), cell.row);
    terrain->hash ^= hash_word(where, old) ^ hash_word(where, tile);
    terrain->shape ^= hash_word(where, shape_of(old)) ^ hash_word(where, shape_of(tile));
    terrain->traits |= TILE_TYPES[tile].traits;
    (*row)[cell.column] = (uint8_t)tile;
}

void terrain_move_platforms(Terrain *terrain, int tick)
{
    for (int i = 0; i < terrain->level->tracks.count; i++) {
        Platform *platform = &terrain->platforms[i];
        Box box = platform_box(platform->track, tick);
        platform->moved = (Vec){box.left - platform->box.left, box.top - platform->box.top};
        platform->box = box;
    }
}

const Platform *terrain_next_platform(const Terrain *terrain, NearPlatforms *near)
{
    while (near->left) {
        int at = terrain->decks.count - near->left--;
        const Platform *platform =
            at < 0 ? &terrain->platforms[near->tracks.items[near->tracks.count + at]]
                   : terrain->decks.items[at];
        if (platform != terrain->own_deck &&
            (platform->parked || terrain->filter == HEED_ALL_PLATFORMS))
            return platform;
    }
    return NULL;
}

bool terrain_has_platform(const Terrain *terrain, Box box, bool only_solid)
{
    Vec feet = {(box.left + box.right) / 2, box.bottom};
    PLATFORMS_NEAR (platform, terrain, feet)
        if ((platform->solid || !only_solid) &&
            box_overlaps(platform->box, box_inset(box, SKIN, SKIN)))
            return true;
    return false;
}

bool terrain_has(const Terrain *terrain, Box box, unsigned traits)
{
    if (!(terrain->traits & traits))
        return false;
    Span span = span_of(box);
    if (span.first.row > span.last.row || span.first.column > span.last.column)
        return false;
    /* This is the step's innermost loop, so the edges of the map are dealt with once. */
    const Level *level = terrain->level;
    bool past_a_side = span.first.column < 0 || span.last.column >= level->columns;
    unsigned found = past_a_side ? TILE_TYPES[TILE_ROCK].traits : 0;
    int first = int_max(span.first.column, 0), last = int_min(span.last.column, level->columns - 1);
    for (int row = int_max(span.first.row, 0); row <= int_min(span.last.row, level->rows - 1);
         row++)
        for (int column = first; column <= last; column++)
            found |= TILE_TYPES[terrain->rows[row][column]].traits;
    return (found & traits) != 0;
}

bool terrain_blocks(const Terrain *terrain, Box box)
{
    return terrain_has_platform(terrain, box, true) || terrain_has(terrain, box, terrain->solid);
}

bool terrain_spikes(const Terrain *terrain, Box box)
{
    double inset = lesser(0.5, (box.bottom - box.top) / 4);
    return terrain_has(terrain, box_inset(box, 0, inset), TRAIT_DEADLY);
}

static bool is_grass(const Terrain *terrain, Cell cell)
{
    return terrain_tile(terrain, cell.column, cell.row) == TILE_GRASS;
}

static bool is_gem_or_checkpoint(const Terrain *terrain, Cell cell)
{
    char drawn = terrain_glyph(terrain, cell, true);
    return drawn == TILE_TYPES[TILE_GEM].glyph || drawn == TILE_TYPES[TILE_CHECKPOINT].glyph;
}

/* Whether grass comes next on that side, past a few more gems and checkpoints. */
static bool has_grass_beside(const Terrain *terrain, Cell cell, int side)
{
    enum { MOST_IN_A_ROW = 8 };
    for (int i = 0; i < MOST_IN_A_ROW && is_gem_or_checkpoint(terrain, cell); i++)
        cell.column += side;
    return is_grass(terrain, cell);
}

bool terrain_hides(const Terrain *terrain, Cell cell)
{
    return is_grass(terrain, cell) ||
           (!terrain->level->rules->markers_part_grass && has_grass_beside(terrain, cell, -1) &&
            has_grass_beside(terrain, cell, 1));
}

char terrain_glyph(const Terrain *terrain, Cell cell, bool as_drawn)
{
    const Level *level = terrain->level;
    if (as_drawn && terrain_contains(terrain, cell))
        return TILE_TYPES[level->tiles[cell.row * level->columns + cell.column]].glyph;
    return TILE_TYPES[terrain_tile(terrain, cell.column, cell.row)].glyph;
}

bool terrain_find(const Terrain *terrain, char glyph, bool as_drawn, Vec point, double radius,
                  Vec *found)
{
    Span span =
        span_of(box_inset((Box){point.x, point.y, point.x, point.y}, -radius - 1, -radius - 1));
    int last_row = int_min(span.last.row, terrain->level->rows - 1);
    int last_column = int_min(span.last.column, terrain->level->columns - 1);
    double best = INFINITY;
    for (int row = int_max(span.first.row, 0); row <= last_row; row++) {
        const uint8_t *tiles =
            as_drawn ? &terrain->level->tiles[(size_t)row * (size_t)terrain->level->columns]
                     : terrain->rows[row];
        for (int column = int_max(span.first.column, 0); column <= last_column; column++) {
            if (TILE_TYPES[tiles[column]].glyph != glyph)
                continue;
            Vec centre = cell_centre((Cell){column, row});
            if (vec_distance(centre, point) < best) {
                best = vec_distance(centre, point);
                *found = centre;
            }
        }
    }
    return best <= radius;
}
