#include "sim/tile_changes.h"

/* No body has its centre further than this from that of a cell that it overlaps, even as the crowd
 * last saw it, before it was resized. */
#define BODY_REACH 56.0

static const Cell NOWHERE = {-1, -1};

static Tile tile_in(const World *world, Cell cell)
{
    return terrain_tile(&world->terrain, cell.column, cell.row);
}

static void put(World *world, Cell cell, Tile tile)
{
    terrain_set(&world->terrain, world->arena, cell, tile);
}

static bool occupied(const World *world, Cell cell)
{
    Box box = box_inset(cell_box(cell), SKIN, SKIN);
    EnemyList near = crowd_around(world->crowd, &world->enemies, cell_centre(cell), BODY_REACH);
    LIST_EACH (Enemy *const, enemy, near) {
        if (params_collide(&(*enemy)->params) && box_overlaps(box, body_box(&(*enemy)->body)))
            return true;
    }
    return box_overlaps(box, body_box(&world->player.body));
}

static int compare_in_reading_order(const void *first, const void *second)
{
    const Cell *a = first, *b = second;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

static Gem *gem_in(const World *world, Cell cell)
{
    /* Most gems are where the level put them. */
    const CellList *placed = &world->level->gems;
    const Cell *found = placed->count ? bsearch(&cell, placed->items, (size_t)placed->count,
                                                sizeof cell, compare_in_reading_order)
                                      : NULL;
    if (found && cell_equal(world->gems.items[found - placed->items].cell, cell))
        return &world->gems.items[found - placed->items];
    LIST_EACH (Gem, gem, world->gems)
        if (cell_equal(gem->cell, cell))
            return gem;
    return NULL;
}

static Gem *gem_number(World *world, int index)
{
    while (world->gems.count <= index)
        ARENA_PUSH(world->arena, world->gems, (Gem){.cell = NOWHERE});
    return &world->gems.items[index];
}

/* The gem that `by` puts down: its own if it holds one, else anyone's, else a new one. New gems are
 * numbered in order, so that a death does not let the same one be collected again. */
static Gem *gem_to_place(World *world, int by)
{
    Gem *held = NULL;
    LIST_EACH (Gem, gem, world->gems)
        if (gem->holder && (!held || gem->holder == by))
            held = gem;
    if (held || world->minted_gems == WORLD_MAX_MINTED_GEMS)
        return held;
    return gem_number(world, world->level->gems.count + world->minted_gems++);
}

bool tiles_set(World *world, Cell cell, Tile tile, int by)
{
    Tile old = tile_in(world, cell);
    bool hardens = (TILE_TYPES[tile].traits & ~TILE_TYPES[old].traits & TRAIT_SOLID) != 0;
    if (!terrain_contains(&world->terrain, cell) || (hardens && occupied(world, cell)))
        return false;
    if (old == TILE_GEM && tile != TILE_GEM) {
        *gem_in(world, cell) = (Gem){.cell = NOWHERE, .holder = by};
    } else if (tile == TILE_GEM && old != TILE_GEM) {
        Gem *gem = gem_to_place(world, by);
        if (!gem || gem->collected)
            return gem != NULL;
        *gem = (Gem){.cell = cell};
    }
    put(world, cell, tile);
    return true;
}

void gem_withhold(World *world, int index, int collected)
{
    Gem *gem = gem_number(world, index);
    put(world, gem->cell, TILE_AIR);
    *gem = (Gem){.cell = NOWHERE, .collected = collected};
}

void gem_collect(World *world, Cell cell)
{
    gem_withhold(world, (int)(gem_in(world, cell) - world->gems.items), ++world->tally.gems);
    world_emit(world, EVENT_GEM, cell_centre(cell));
}

static void crack_underfoot(World *world)
{
    const Body *body = &world->player.body;
    if (world->status != STATUS_PLAYING || !body->on_ground || body->riding)
        return;
    Span span = span_of(body_box(body));
    for (Cell cell = {span.first.column, span.last.row + 1}; cell.column <= span.last.column;
         cell.column++) {
        if (tile_in(world, cell) == TILE_CRUMBLY) {
            put(world, cell, TILE_CRACKED);
            ARENA_PUSH(world->arena, world->crumbles,
                       (Crumble){cell, world->time + ticks_in(world->level->physics.crumble_time)});
        }
    }
}

/* False once there is nothing more to wait for. */
static bool age(World *world, Crumble *crumble)
{
    Tile tile = tile_in(world, crumble->cell);
    if (world->time < crumble->due)
        return true;
    if (tile == TILE_CRACKED) {
        put(world, crumble->cell, TILE_CRUMBLED);
        world_emit(world, EVENT_CRUMBLE, cell_centre(crumble->cell));
        crumble->due = world->time + ticks_in(world->level->physics.regrow_time);
        return true;
    }
    return tile == TILE_CRUMBLED && !tiles_set(world, crumble->cell, TILE_CRUMBLY, 0);
}

void tiles_crumble(World *world)
{
    crack_underfoot(world);
    int kept = 0;
    LIST_EACH (Crumble, crumble, world->crumbles)
        if (age(world, crumble))
            world->crumbles.items[kept++] = *crumble;
    world->crumbles.count = kept;
}
