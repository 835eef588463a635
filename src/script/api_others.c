/* Other enemies: finding them, telling them, and making them. */
#include "lua/keys.h"
#include "script/binding.h"
#include "script/mind.h"
#include "script/param_values.h"

#include <string.h>

enum { MOST_SPAWNS = 64 /* in a tick */, SPAWN_COST = 1000 };

static int api_nearby(lua_State *L)
{
    World *world = world_of(L);
    const Enemy *me = arg_me(L);
    double radius = arg_number(L, 2, "the radius", 0, FAR_ENOUGH);
    const char *kind = lua_isnoneornil(L, 3) ? NULL : arg_name(L, 3, "the kind");
    EnemyList near = crowd_near(world->crowd, &world->enemies, me, radius);
    vm_charge(L, (2 + near.count) * VM_CALL_COST);
    lua_createtable(L, near.count, 0);
    lua_Integer count = 0;
    LIST_EACH (Enemy *, other, near) {
        if (!kind || strcmp((*other)->kind->name, kind) == 0) {
            actor_push(L, (*other));
            lua_rawseti(L, -2, ++count);
        }
    }
    return 1;
}

static int api_shout(lua_State *L)
{
    Mail *mail = &species_of(L)->scripts->mail;
    const Enemy *me = arg_me(L);
    Arena *arena = world_to_change(L, "shout", ACTION_COST)->arena;
    Message message = {
        .origin = body_centre(&me->body), .sender = actor_handle(me), .sent_at = vm_place(L)};
    snprintf(message.name, sizeof message.name, "%s", arg_name(L, 2, "the message's name"));
    message.radius = lua_isnoneornil(L, 3) ? 30 : arg_number(L, 3, "the radius", 0, FAR_ENOUGH);
    if (mail->sent.count == MAIL_MAX_MESSAGES)
        return answer(L, false);
    message.data = value_copy(L, 4);
    ARENA_PUSH(arena, mail->sent, message);
    return answer(L, true);
}

/* Leaves the table's `vars`, or nil, on top. */
static Overrides read_overrides(lua_State *L, int index)
{
    Overrides overrides = {0};
    lua_settop(L, index + 1);
    lua_pushnil(L);
    lua_replace(L, index + 1);
    if (lua_isnil(L, index))
        return overrides;
    luaL_checktype(L, index, LUA_TTABLE);
    TABLE_EACH (L, index) {
        const char *key = key_as_name(L);
        if (strcmp(key, "vars") == 0 && lua_istable(L, -1)) {
            lua_copy(L, -1, index + 1);
        } else if (!param_read(L, key, lua_gettop(L), &overrides)) {
            Guess guess = guess_start_in(key, vm_of(L)->format);
            param_offer_names(&guess);
            vm_raise_at(L, vm_place_of_key(L, key), "unknown parameter '%.60s' (%s)", key,
                        guess_advice(&guess, "pass your own data as vars = { ... }"));
        }
    }
    return overrides;
}

static int api_spawn(lua_State *L)
{
    Scripts *scripts = species_of(L)->scripts;
    const Enemy *me = arg_me(L);
    const char *name = arg_name(L, 2, "the kind");
    Vec feet = lua_isnoneornil(L, 3) ? me->body.position : arg_spot(L, 3).feet;
    Overrides overrides = read_overrides(L, 4);
    vm_charge(L, SPAWN_COST);
    Error error;
    Species *species = species_find(scripts, name, vm_place(L), &error);
    if (!species)
        vm_fail(L, &error);
    ValueCopy vars = lua_isnil(L, -1) ? (ValueCopy){0} : value_copy(L, lua_gettop(L));
    Enemy *enemy = scripts->spawns < MOST_SPAWNS ? species_spawn(species, &overrides, feet) : NULL;
    if (!enemy) {
        value_copy_free(scripts->world->arena, &vars);
        lua_pushnil(L);
        return 1;
    }
    scripts->spawns++;
    enemy->mind->given_vars = vars;
    actor_push(L, enemy);
    return 1;
}

const ApiEntry API_OTHERS[] = {
    {METHOD(nearby)},
    {METHOD(shout)},
    {METHOD(spawn)},
    {0},
};
