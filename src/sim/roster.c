#include "sim/roster.h"

#include "base/table.h"
#include "sim/decks.h"
#include "sim/senses.h"
#include "sim/signals.h"

static bool fit_opaque(World *world, Enemy *enemy)
{
    Terrain *terrain = &world->terrain;
    bool wanted = enemy->params.opaque && !enemy->dying;
    if (wanted == enemy->blocks_sight)
        return true;
    if (wanted && terrain->opaque.count == WORLD_MAX_OPAQUE)
        return enemy->params.opaque = false;
    int kept = 0;
    LIST_EACH (const Body *, body, terrain->opaque)
        if (*body != &enemy->body)
            terrain->opaque.items[kept++] = *body;
    terrain->opaque.count = kept;
    if (wanted)
        ARENA_PUSH(world->arena, terrain->opaque, &enemy->body);
    enemy->blocks_sight = wanted;
    return true;
}

bool roster_fit(World *world, Enemy *enemy)
{
    bool has_deck = decks_fit(world, enemy);
    return fit_opaque(world, enemy) && has_deck;
}

static Body body_for(const Params *params, Vec feet)
{
    return (Body){
        .position = feet,
        .width = params->width > 0 ? params->width : params->sprite->columns,
        .height = params->height > 0 ? params->height : params->sprite->rows * ROW_HEIGHT,
        .facing = params->facing == FACING_LEFT ? -1 : 1,
    };
}

double roster_room_work(const World *world, const Params *params, Vec feet)
{
    Body body = body_for(params, feet);
    bool searches = params_collide(params) && terrain_blocks(&world->terrain, body_box(&body));
    return searches ? body_room_work(&body, &world->terrain) : body.width * body.height / 8;
}

static Enemy *create(World *world, const Kind *kind, const Params *params, Vec feet, int id)
{
    Body body = body_for(params, feet);
    bool deckless = params->solid != SOLID_NONE && world->terrain.decks.count == WORLD_MAX_DECKS;
    bool too_opaque = params->opaque && world->terrain.opaque.count == WORLD_MAX_OPAQUE;
    if (deckless || too_opaque ||
        world->enemies.count + world->absent.count >=
            world->level->enemies.count + WORLD_MAX_SPAWNED ||
        (params_collide(params) && !body_find_room(&body, &world->terrain)))
        return NULL;
    body.start = body.position;
    if (params->body == BODY_WALKER)
        body_settle(&body, &world->terrain);

    Enemy *enemy = arena_alloc(world->arena, sizeof *enemy);
    enemy->id = id;
    enemy->kind = kind;
    enemy->body = body;
    enemy->params = *params;
    enemy->params.width = body.width;
    enemy->params.height = body.height;
    enemy->home = body.position;
    enemy->wander.degrees = body.facing < 0 ? 180 : 0;
    enemy->random = random_stream(world->seed, (uint64_t)enemy->id);
    enemy->state = "";
    senses_note_player(world, enemy, enemy->home);
    return enemy;
}

static bool is_due(const World *world, const Enemy *enemy)
{
    return !enemy->params.appears || signal_is_raised(world, enemy->params.appears);
}

Enemy *roster_add(World *world, const Kind *kind, const Params *params, Vec feet)
{
    Enemy *enemy = create(world, kind, params, feet, world->last_id + 1);
    if (!enemy)
        return NULL;
    world->last_id++;
    if (is_due(world, enemy)) {
        ARENA_PUSH(world->arena, world->enemies, enemy);
        roster_fit(world, enemy);
    } else {
        ARENA_PUSH(world->arena, world->absent, enemy);
    }
    return enemy;
}

Enemy *roster_add_again(World *world, const Kind *kind, const Params *params, Vec feet, int id)
{
    Enemy *enemy = create(world, kind, params, feet, id);
    if (!enemy)
        return NULL;
    ARENA_PUSH(world->arena, world->absent, enemy);
    Enemy **slot = &world->absent.items[world->absent.count - 1];
    for (; slot > world->absent.items && slot[-1]->id > id; slot--)
        *slot = slot[-1];
    world->has_arrivals = true;
    return *slot = enemy;
}

static bool find_room(const World *world, Enemy *enemy)
{
    return (!params_collide(&enemy->params) || body_find_room(&enemy->body, &world->terrain)) &&
           !decks_would_trap(world, enemy, enemy->body.position);
}

static int compare_ids(const void *first, const void *second)
{
    return (*(Enemy *const *)first)->id - (*(Enemy *const *)second)->id;
}

void roster_admit(World *world)
{
    if (!world->has_arrivals)
        return;
    world->has_arrivals = false;
    EnemyList *enemies = &world->enemies;
    int before = enemies->count, kept = 0;
    LIST_EACH (Enemy *, each, world->absent) {
        Enemy *enemy = *each;
        bool due = is_due(world, enemy);
        if (due && find_room(world, enemy)) {
            enemy->entered_tick = world->time;
            senses_note_player(world, enemy, enemy->home);
            ARENA_PUSH(world->arena, *enemies, enemy);
            roster_fit(world, enemy);
        } else {
            world->has_arrivals |= due; /* it waits for room */
            world->absent.items[kept++] = enemy;
        }
    }
    world->absent.count = kept;
    if (enemies->count > before) {
        qsort(enemies->items, (size_t)enemies->count, sizeof(Enemy *), compare_ids);
        crowd_forget(world->crowd);
    }
}

static Enemy *find_among(const EnemyList *enemies, int id)
{
    /* Ids rise along the list, so none is later than its own number. */
    int low = 0, high = int_min(id, enemies->count);
    for (int middle = high - 1; low < high; middle = (low + high) / 2) {
        Enemy *enemy = enemies->items[middle];
        if (enemy->id == id)
            return enemy;
        if (enemy->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

Enemy *roster_find(const World *world, int id)
{
    return find_among(&world->enemies, id);
}

bool roster_is_absent(const World *world, int id)
{
    return find_among(&world->absent, id) != NULL;
}

bool roster_hurt(World *world, Enemy *enemy, Wound wound)
{
    if (enemy->recovering || enemy->dying || wound.amount <= 0)
        return false;
    enemy->params.hp = greater(enemy->params.hp - wound.amount, 0);
    enemy->unfelt = (Wound){enemy->unfelt.amount + wound.amount, wound.source};
    enemy->recovering = ticks_in(enemy->params.recover);
    world_emit(world, EVENT_HURT, body_centre(&enemy->body));
    return true;
}

bool roster_move_to(World *world, Enemy *enemy, Vec feet)
{
    Body *body = &enemy->body;
    if (enemy->params.body != BODY_GHOST &&
        terrain_blocks(&world->terrain, body_box_at(body, feet)))
        return false;
    body->position = body->start = feet;
    if (enemy->params.body == BODY_WALKER)
        body_settle(body, &world->terrain);
    enemy->journey.leaping = false;
    crowd_refile(world->crowd, enemy);
    return true;
}

/* Raises each signal whose last carrier is dying. One that is about to appear is a carrier, but one
 * that still waits for its own signal may never come. */
static void raise_last_signals(World *world)
{
    Table carriers = {0};
    LIST_EACH (Enemy *const, enemy, world->enemies)
        if ((*enemy)->params.signal && !(*enemy)->dying)
            ++*table_at(&carriers, hash_string(0, (*enemy)->params.signal));
    LIST_EACH (Enemy *const, enemy, world->absent)
        if ((*enemy)->params.signal && is_due(world, *enemy))
            ++*table_at(&carriers, hash_string(0, (*enemy)->params.signal));
    LIST_EACH (Enemy *const, enemy, world->enemies) {
        const char *signal = (*enemy)->params.signal;
        if (signal && (*enemy)->dying && !(*enemy)->leaving &&
            (*table_at(&carriers, hash_string(0, signal)))++ == 0)
            signal_raise(world, signal);
    }
    table_free(&carriers);
}

static void remove_the_dead(World *world)
{
    EnemyList *enemies = &world->enemies;
    int kept = 0;
    LIST_EACH (Enemy *, enemy, *enemies)
        if ((*enemy)->dying)
            roster_fit(world, *enemy);
    if (world->held && world->held->dying)
        world->held = NULL;
    for (int i = 0; i < enemies->count; i++) {
        Enemy *enemy = enemies->items[i];
        if (enemy->dying) {
            arena_free(world->arena, enemy->journey.path.items,
                       (size_t)enemy->journey.path.capacity * sizeof(Step));
            arena_free(world->arena, enemy->speech.text, ENEMY_SPEECH_BYTES);
            arena_free(world->arena, enemy, sizeof *enemy);
        } else {
            enemies->items[kept++] = enemy;
        }
    }
    enemies->count = kept;
    crowd_forget(world->crowd);
}

void roster_settle(World *world)
{
    bool deaths = false;
    /* By index, because a handler may spawn. */
    for (int i = 0; i < world->enemies.count; i++) {
        Enemy *enemy = world->enemies.items[i];
        Wound wound = enemy->unfelt;
        enemy->unfelt = (Wound){0};
        if (wound.amount > 0)
            world_notify(world, enemy, (Notice){NOTICE_HURT, wound});
        enemy->dying |= enemy->params.hp <= 0;
        if (enemy->dying && !enemy->leaving) {
            world->tally.takedowns += !enemy->kind->is_thing && enemy->handled_tick == world->time;
            world_emit(world, EVENT_KILL, body_centre(&enemy->body));
            world_notify(world, enemy, (Notice){NOTICE_DEATH});
        }
        if (enemy->dying)
            world_notify(world, enemy, (Notice){NOTICE_GONE});
        deaths |= enemy->dying;
    }
    if (deaths) {
        raise_last_signals(world);
        remove_the_dead(world);
    }
    roster_admit(world);
}

void roster_remove(World *world, Enemy *enemy)
{
    enemy->dying = enemy->leaving = true;
    world_notify(world, enemy, (Notice){NOTICE_GONE});
    remove_the_dead(world);
}
