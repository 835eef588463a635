/* What an enemy can do to the world and to others. */
#include "script/api.h"

#include "base/utf8.h"
#include "script/handle.h"
#include "script/param_values.h"
#include "script/parcel.h"
#include "script/sandbox.h"
#include "script/values.h"
#include "sim/contact.h"
#include "sim/roster.h"
#include "sim/tile_changes.h"

#include <string.h>

#define SAY_SECONDS 1.2

/* In one tick, for all enemies together. */
enum { MOST_MESSAGES = 256, MOST_SPAWNS = 64 };

/* High enough that an endless loop of these fails soon. */
enum { ACTION_COST = 200, SPAWN_COST = 1000 };

static World *acting(lua_State *L, const char *function)
{
    const Vm *vm = vm_of(L);
    if (!vm->enemy)
        VM_RAISE(L, "%s does not work while the script loads (call it from a state)", function);
    vm_charge(L, ACTION_COST);
    return vm->world;
}

int api_wait(lua_State *L)
{
    const Vm *vm = vm_of(L);
    if (!lua_isyieldable(L) || L == vm->worker)
        VM_RAISE(L, "wait works only inside run (tick and handlers must return at once)");
    vm->enemy->mind->waiting =
        lua_isnoneornil(L, 1) ? 1 : ticks_in(value_number(L, 1, "the time", 0, 1e9));
    return lua_yield(L, 0);
}

int api_strike(lua_State *L)
{
    typedef struct {
        double reach;
    } Blow;
    static const Field FIELDS[] = {NUMBER_FIELD(Blow, reach, 0, 1000), {0}};
    const Enemy *me = handle_me(L);
    Blow blow = {.reach = 2};
    value_options(L, 2, FIELDS, &blow);
    lua_pushboolean(L, contact_strike(acting(L, "strike"), me, blow.reach));
    return 1;
}

int api_shoot(lua_State *L)
{
    typedef struct {
        double speed, gravity, life;
        uint32_t glyph;
    } Ammunition;
    static const Field FIELDS[] = {
        NUMBER_FIELD(Ammunition, speed, 0, SPEED_LIMIT),
        NUMBER_FIELD(Ammunition, gravity, -1e4, 1e4),
        NUMBER_FIELD(Ammunition, life, 0, 600),
        OTHER_FIELD(Ammunition, glyph),
        {0},
    };
    const Enemy *me = handle_me(L);
    Vec from = body_centre(&me->body), offset = vec_sub(value_spot(L, 2).aim, from);
    Ammunition kind = {.speed = 24, .life = 3, .glyph = 'o'};
    value_options(L, 3, FIELDS, &kind);
    if (lua_istable(L, 3) && lua_getfield(L, 3, "glyph") != LUA_TNIL)
        kind.glyph = value_glyph(L, -1);
    if (offset.x == 0 && offset.y == 0)
        offset.x = me->body.facing;
    Shot shot = {from, contact_aim(offset, kind.speed, kind.gravity), kind.gravity,
                 ticks_in(kind.life), kind.glyph};
    lua_pushboolean(L, contact_shoot(acting(L, "shoot"), me, shot));
    return 1;
}

int api_say(lua_State *L)
{
    Enemy *me = handle_me(L);
    luaL_checkany(L, 2);
    double seconds = lua_isnoneornil(L, 3) ? SAY_SECONDS : value_number(L, 3, "the time", 0, 3600);
    me->said_until = acting(L, "say")->time + ticks_in(seconds);
    utf8_copy_printable(me->said, sizeof me->said, sandbox_to_string(L, 2));
    return 0;
}

int api_hurt(lua_State *L)
{
    Enemy *me = handle_me(L);
    double amount = lua_isnoneornil(L, 2) ? 1 : value_number(L, 2, "the amount", 0, 1e9);
    lua_pushboolean(L, roster_hurt(acting(L, "hurt"), me, amount));
    return 1;
}

int api_die(lua_State *L)
{
    handle_me(L)->dying = true;
    return 0;
}

int api_signal(lua_State *L)
{
    if (!signal_raise(acting(L, "signal"), value_name(L, 1, "a signal's name")))
        VM_RAISE(L, "too many different signals (the limit is %d)", WORLD_MAX_SIGNALS);
    return 0;
}

int api_set_tile(lua_State *L)
{
    Cell cell = cell_at(value_spot(L, 1).aim);
    Tile tile = value_tile(L, 2);
    const Vm *vm = vm_of(L);
    if (!vm->enemy)
        acting(L, "set_tile");
    vm_charge(L, 2 * VM_CALL_COST + (vm->world->enemies.count + vm->world->gems.count) / 4.0);
    lua_pushboolean(L, tiles_set(vm->world, cell, tile, vm->enemy->id));
    return 1;
}

int api_shout(lua_State *L)
{
    Scripts *scripts = species_of(L)->scripts;
    const Enemy *me = handle_me(L);
    Arena *arena = acting(L, "shout")->arena;
    Message message = {.origin = body_centre(&me->body), .sender = me->id, .sender_kind = me->kind};
    snprintf(message.name, sizeof message.name, "%s", value_name(L, 2, "the message's name"));
    message.radius = lua_isnoneornil(L, 3) ? 30 : value_number(L, 3, "the radius", 0, 1e9);
    bool fits = scripts->sent.count < MOST_MESSAGES;
    if (fits) {
        message.data = parcel_pack(L, 4);
        ARENA_PUSH(arena, scripts->sent, message);
    }
    lua_pushboolean(L, fits);
    return 1;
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
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "?";
        if (strcmp(key, "vars") == 0 && lua_istable(L, -1)) {
            lua_copy(L, -1, index + 1);
        } else if (!param_read(L, key, lua_gettop(L), &overrides)) {
            Guess guess = guess_start(key);
            param_offer_names(&guess);
            vm_raise_at(L, vm_place_of_key(L, key), "unknown parameter '%.60s' (%s)", key,
                        guess_advice(&guess, "pass your own data as vars = { ... }"));
        }
    }
    return overrides;
}

int api_spawn(lua_State *L)
{
    Scripts *scripts = species_of(L)->scripts;
    const Enemy *me = handle_me(L);
    const char *name = value_name(L, 2, "the kind");
    Vec feet = lua_isnoneornil(L, 3) ? me->body.position : value_spot(L, 3).feet;
    Overrides overrides = read_overrides(L, 4);
    vm_charge(L, SPAWN_COST);
    Error error;
    Species *species = species_find(scripts, name, vm_place(L), &error);
    if (!species)
        vm_fail(L, &error);
    Parcel vars = lua_isnil(L, -1) ? (Parcel){0} : parcel_pack(L, lua_gettop(L));
    Enemy *enemy = scripts->spawns < MOST_SPAWNS ? species_spawn(species, &overrides, feet) : NULL;
    if (!enemy) {
        parcel_free(scripts->world->arena, &vars);
        lua_pushnil(L);
        return 1;
    }
    scripts->spawns++;
    enemy->mind->given_vars = vars;
    handle_push(L, enemy->id, enemy->kind);
    return 1;
}
