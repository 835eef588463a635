/* The hash of a world. Replays store it, so a part that was released never changes. */
#include "sim/world.h"

static uint64_t hash_motion(uint64_t hash, Vec position, Vec velocity)
{
    hash = hash_number(hash_number(hash, position.x), position.y);
    return hash_number(hash_number(hash, velocity.x), velocity.y);
}

static uint64_t hash_enemy(uint64_t hash, const Enemy *enemy)
{
    hash = hash_string(hash_int(hash, enemy->id), enemy->state);
    hash = hash_motion(hash, enemy->body.position, enemy->body.velocity);
    hash = hash_number(hash_int(hash, enemy->body.facing), enemy->params.hp);
    return hash_word(hash_word(hash, enemy->failed), enemy->random.state);
}

static uint64_t hash_bodies(uint64_t hash, const World *world)
{
    const Tally *tally = &world->tally;
    hash = hash_int(hash_int(hash, tally->tick), world->status);
    hash = hash_int(hash_int(hash, tally->deaths), tally->gems);
    hash = hash_motion(hash, world->player.body.position, player_velocity(&world->player));
    LIST_EACH (Enemy *const, enemy, world->enemies)
        hash = hash_enemy(hash, *enemy);
    LIST_EACH (const Shot, shot, world->shots)
        hash = hash_motion(hash, shot->position, shot->velocity);
    LIST_EACH (const char *const, signal, world->signals)
        hash = hash_string(hash, *signal);
    return hash_word(hash, world->terrain.hash);
}

static uint64_t hash_stealth(uint64_t hash, const World *world)
{
    hash = hash_int(hash_int(hash, world->tally.spotted), world->pebbles);
    LIST_EACH (const Pebble, pebble, world->thrown)
        hash = hash_motion(hash, pebble->body.position, pebble->body.velocity);
    LIST_EACH (Enemy *const, enemy, world->enemies)
        hash = hash_number(hash, (*enemy)->senses.suspicion);
    return hash;
}

static uint64_t hash_scripts(uint64_t hash, const World *world)
{
    return world->director.hash ? world->director.hash(world->director.self, hash) : hash;
}

uint64_t world_hash(const World *world)
{
    uint64_t hash = hash_bodies(0, world);
    return world->level->rules->no_stealth ? hash : hash_scripts(hash_stealth(hash, world), world);
}
