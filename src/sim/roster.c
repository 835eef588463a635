#include "sim/roster.h"

#include "base/table.h"
#include "sim/decks.h"
#include "sim/senses.h"
#include "sim/tile_changes.h"

Enemy *roster_add(World *world, const Kind *kind, const Params *params, Vec feet)
{
    Body body = {
        .position = feet,
        .width = params->width > 0 ? params->width : params->sprite->columns,
        .height = params->height > 0 ? params->height : params->sprite->rows * ROW_HEIGHT,
        .facing = params->facing == FACING_LEFT ? -1 : 1,
    };
    bool deckless = params->solid != SOLID_NONE && world->terrain.decks.count == WORLD_MAX_DECKS;
    if (deckless || world->enemies.count >= world->level->enemies.count + WORLD_MAX_SPAWNED ||
        (params_collide(params) && !body_find_room(&body, &world->terrain)))
        return NULL;
    body.start = body.position;
    if (params->body == BODY_WALKER)
        body_settle(&body, &world->terrain);

    Enemy *enemy = arena_alloc(world->arena, sizeof *enemy);
    enemy->id = ++world->last_id;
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
    ARENA_PUSH(world->arena, world->enemies, enemy);
    decks_fit(world, enemy);
    return enemy;
}

Enemy *roster_find(const World *world, int id)
{
    /* Ids rise along the list, so none is later than its own number. */
    int low = 0, high = int_min(id, world->enemies.count);
    for (int middle = high - 1; low < high; middle = (low + high) / 2) {
        Enemy *enemy = world->enemies.items[middle];
        if (enemy->id == id)
            return enemy;
        if (enemy->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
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

/* Raises each signal whose last carrier is dying. */
static void raise_last_signals(World *world)
{
    Table carriers = {0};
    LIST_EACH (Enemy *const, enemy, world->enemies)
        if ((*enemy)->params.signal && !(*enemy)->dying)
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
            decks_fit(world, *enemy);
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
}
