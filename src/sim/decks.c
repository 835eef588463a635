#include "sim/decks.h"

#include "sim/carry.h"

static void step_off(Body *body, const Platform *deck)
{
    if (body->riding == deck)
        body->riding = NULL;
    if (body->dropped == deck)
        body->dropped = NULL;
}

static void shed_riders(World *world, const Platform *deck)
{
    step_off(&world->player.body, deck);
    LIST_EACH (Enemy *, other, world->enemies)
        step_off(&(*other)->body, deck);
}

static void take_away(World *world, Enemy *enemy)
{
    Terrain *terrain = &world->terrain;
    int kept = 0;
    LIST_EACH (Platform *, deck, terrain->decks)
        if (*deck != enemy->deck)
            terrain->decks.items[kept++] = *deck;
    terrain->decks.count = kept;
    shed_riders(world, enemy->deck);
    arena_free(world->arena, enemy->deck, sizeof *enemy->deck);
    enemy->deck = NULL;
}

bool decks_fit(World *world, Enemy *enemy)
{
    bool wanted = enemy->params.solid != SOLID_NONE && !enemy->dying && !enemy->grip;
    if (enemy->deck && !wanted)
        take_away(world, enemy);
    if (wanted && !enemy->deck && world->terrain.decks.count == WORLD_MAX_DECKS) {
        enemy->params.solid = SOLID_NONE;
        return false;
    }
    if (wanted && !enemy->deck) {
        enemy->deck = arena_alloc(world->arena, sizeof *enemy->deck);
        enemy->deck->box = body_box(&enemy->body);
        ARENA_PUSH(world->arena, world->terrain.decks, enemy->deck);
    }
    if (wanted)
        enemy->deck->solid = enemy->params.solid == SOLID_ALL;
    return true;
}

bool decks_would_trap(const World *world, const Enemy *enemy, Vec feet)
{
    if (enemy->params.solid != SOLID_ALL)
        return false;
    Box box = box_inset(body_box_at(&enemy->body, feet), SKIN, SKIN);
    LIST_EACH (Enemy *const, other, world->enemies)
        if (*other != enemy && params_collide(&(*other)->params) && !(*other)->grip &&
            box_overlaps(box, body_box(&(*other)->body)))
            return true;
    return world->status == STATUS_PLAYING && box_overlaps(box, body_box(&world->player.body));
}

void decks_jump(World *world, Enemy *enemy)
{
    if (!enemy->deck)
        return;
    shed_riders(world, enemy->deck);
    enemy->deck->box = body_box(&enemy->body);
}

/* Returns the hash with the deck's place in it, if it is parked. */
static uint64_t follow(const Enemy *enemy, uint64_t hash)
{
    Platform *deck = enemy->deck;
    Box was = deck->box, box = deck->box = body_box(&enemy->body);
    deck->moved = (Vec){(box.left + box.right) / 2 - (was.left + was.right) / 2, box.top - was.top};
    deck->parked = enemy->params.body == BODY_FIXED && deck->moved.x == 0 && deck->moved.y == 0;
    const double facts[] = {box.left, box.top, box.right, box.bottom, deck->solid};
    for (int i = 0; deck->parked && i < COUNT_OF(facts); i++)
        hash = hash_number(hash, facts[i]);
    return hash;
}

/* The body has made its own move, which contacts still need to know the start of. */
static bool carry(Body *body, const Terrain *terrain, bool stands)
{
    Vec start = body->start;
    body->start = body->position;
    bool whole = carry_body(body, terrain, MOVERS_DECKS, stands);
    body->start = start;
    return whole;
}

bool decks_move(World *world)
{
    Terrain *terrain = &world->terrain;
    terrain->parked_decks = 0;
    if (!terrain->decks.count)
        return true;
    LIST_EACH (Enemy *, enemy, world->enemies)
        if ((*enemy)->deck)
            terrain->parked_decks = follow(*enemy, terrain->parked_decks);
    LIST_EACH (Enemy *, each, world->enemies) {
        Enemy *enemy = *each;
        terrain->own_deck = enemy->deck;
        if (params_collide(&enemy->params) && enemy->grip != GRIP_HELD)
            enemy->dying |= !carry(&enemy->body, terrain, enemy->params.body == BODY_WALKER);
    }
    terrain->own_deck = NULL;
    return world->status != STATUS_PLAYING || carry(&world->player.body, terrain, true);
}
