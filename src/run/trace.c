#include "run/headless.h"

#include "script/scripts.h"

#include <inttypes.h>

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

/* Names of scripts and states are valid UTF-8 without controls, so only two characters are special.
 */
static void add_string(Buffer *json, const char *key, const char *name)
{
    buffer_printf(json, ",\"%s\":\"", key);
    for (; *name; name++) {
        if (*name == '"' || *name == '\\')
            buffer_puts(json, "\\");
        buffer_add(json, name, 1);
    }
    buffer_puts(json, "\"");
}

static void add_number(Buffer *json, const char *before, double number)
{
    buffer_puts(json, before);
    buffer_number(json, number);
}

static void add_motion(Buffer *json, Vec position, Vec velocity)
{
    add_number(json, "\"x\":", position.x);
    add_number(json, ",\"y\":", position.y);
    add_number(json, ",\"vx\":", velocity.x);
    add_number(json, ",\"vy\":", velocity.y);
}

static void add_enemy(Buffer *json, const Enemy *enemy, bool stealth)
{
    buffer_printf(json, "{\"id\":%d", enemy->id);
    add_string(json, "kind", enemy->kind->name);
    add_string(json, "state", enemy->state);
    buffer_puts(json, ",");
    add_motion(json, enemy->body.position, enemy->body.velocity);
    add_number(json, ",\"hp\":", enemy->params.hp);
    buffer_printf(json, ",\"sees\":%s,\"failed\":%s", truth(enemy->senses.sees),
                  truth(enemy->failed));
    if (stealth) {
        buffer_printf(json, ",\"facing\":%d", enemy->body.facing);
        add_number(json, ",\"suspicion\":", enemy->senses.suspicion);
        buffer_puts(json, ",\"vars\":");
        scripts_vars_as_json(enemy, json);
    }
    buffer_puts(json, "}");
}

void trace_print(const World *world, FILE *out)
{
    const Tally *tally = &world->tally;
    bool stealth = !world->level->rules->no_stealth;
    Buffer json = {0};
    buffer_printf(
        &json,
        "{\"tick\":%d,\"hash\":\"%016" PRIx64 "\",\"status\":\"%s\",\"deaths\":%d,\"gems\":%d",
        tally->tick, world_hash(world), STATUS_NAMES[world->status], tally->deaths, tally->gems);
    if (stealth)
        buffer_printf(&json, ",\"spotted\":%d,\"pebbles\":%d,\"takedowns\":%d", tally->spotted,
                      world->pebbles, tally->takedowns);
    buffer_puts(&json, ",\"events\":[");
    for (int i = 0; i < world->events->count; i++)
        buffer_printf(&json, "%s\"%s\"", i ? "," : "", EVENT_NAMES[world->events->items[i].type]);
    buffer_puts(&json, "],\"player\":{");
    add_motion(&json, world->player.body.position, player_velocity(&world->player));
    buffer_printf(&json, ",\"ground\":%s},\"enemies\":[", truth(world->player.body.on_ground));
    for (int i = 0; i < world->enemies.count; i++) {
        buffer_puts(&json, i ? "," : "");
        add_enemy(&json, world->enemies.items[i], stealth);
    }
    buffer_puts(&json, "]}\n");
    fputs(json.data, out);
    buffer_free(&json);
}
