/* What an enemy can do to the world and to itself. */
#include "base/utf8.h"
#include "lua/sandbox.h"
#include "script/binding.h"
#include "script/mind.h"
#include "sim/contact.h"
#include "sim/roster.h"
#include "sim/signals.h"
#include "sim/tile_changes.h"

#define SAY_SECONDS 1.2

static int api_wait(lua_State *L)
{
    const Vm *vm = vm_of(L);
    if (!lua_isyieldable(L) || L == vm->worker)
        VM_RAISE(L, "wait works only inside run (tick and handlers must return at once)");
    species_of(L)->acting->mind->waiting =
        lua_isnoneornil(L, 1) ? 1 : ticks_in(arg_number(L, 1, "the time", 0, 1e9));
    return lua_yield(L, 0);
}

typedef struct {
    double reach, up;
} Strike;

static const Field STRIKE_FIELDS[] = {
    NUMBER_FIELD(Strike, reach, 0, 1000), NUMBER_FIELD(Strike, up, 0, 1000), {0}};

static int api_strike(lua_State *L)
{
    const Enemy *me = arg_me(L);
    Strike strike = {.reach = 2};
    arg_options(L, 2, STRIKE_FIELDS, &strike);
    lua_pushboolean(
        L, contact_strike(world_to_change(L, "strike", ACTION_COST), me, strike.reach, strike.up));
    return 1;
}

typedef struct {
    double speed, gravity, life;
    uint32_t glyph;
} ShotOptions;

static const Field SHOT_FIELDS[] = {
    NUMBER_FIELD(ShotOptions, speed, 0, SPEED_LIMIT),
    NUMBER_FIELD(ShotOptions, gravity, -1e4, 1e4),
    NUMBER_FIELD(ShotOptions, life, 0, 600),
    OTHER_FIELD(ShotOptions, glyph),
    {0},
};

static int api_shoot(lua_State *L)
{
    const Enemy *me = arg_me(L);
    Vec from = body_centre(&me->body), offset = vec_sub(arg_spot(L, 2).aim, from);
    ShotOptions kind = {.speed = 24, .life = 3, .glyph = 'o'};
    arg_options(L, 3, SHOT_FIELDS, &kind);
    if (lua_istable(L, 3) && lua_getfield(L, 3, "glyph") != LUA_TNIL)
        kind.glyph = arg_glyph(L, -1);
    if (offset.x == 0 && offset.y == 0)
        offset.x = me->body.facing;
    Shot shot = {from, contact_aim(offset, kind.speed, kind.gravity), kind.gravity,
                 ticks_in(kind.life), kind.glyph};
    lua_pushboolean(L, contact_shoot(world_to_change(L, "shoot", ACTION_COST), me, shot));
    return 1;
}

static int api_say(lua_State *L)
{
    Enemy *me = arg_me(L);
    luaL_checkany(L, 2);
    double seconds = lua_isnoneornil(L, 3) ? SAY_SECONDS : arg_number(L, 3, "the time", 0, 3600);
    World *world = world_to_change(L, "say", ACTION_COST);
    if (!me->speech.text)
        me->speech.text = arena_alloc(world->arena, ENEMY_SPEECH_BYTES);
    me->speech.until = world->time + ticks_in(seconds);
    utf8_copy_printable(me->speech.text, ENEMY_SPEECH_BYTES, sandbox_to_string(L, 2));
    return 0;
}

static int api_hurt(lua_State *L)
{
    Enemy *me = arg_me(L);
    double amount = lua_isnoneornil(L, 2) ? 1 : arg_number(L, 2, "the amount", 0, 1e9);
    lua_pushboolean(L, roster_hurt(world_to_change(L, "hurt", ACTION_COST), me,
                                   (Wound){amount, enemy_actor(me)}));
    return 1;
}

static int api_die(lua_State *L)
{
    arg_me(L)->dying = true;
    return 0;
}

static int api_signal(lua_State *L)
{
    if (!signal_raise(world_to_change(L, "signal", ACTION_COST), arg_name(L, 1, "a signal's name")))
        VM_RAISE(L, "too many different signals (the limit is %d)", WORLD_MAX_SIGNALS);
    return 0;
}

static int api_set_tile(lua_State *L)
{
    Cell cell = cell_at(arg_spot(L, 1).aim);
    Tile tile = arg_tile(L, 2);
    World *world = world_of(L);
    world_to_change(L, "set_tile",
                    2 * VM_CALL_COST + (world->enemies.count + world->gems.count) / 4.0);
    crowd_take_work(world->crowd);
    bool is_set = tiles_set(world, cell, tile, species_of(L)->acting->id);
    charge_search(L, crowd_take_work(world->crowd));
    return answer(L, is_set);
}

static int api_remove(lua_State *L)
{
    Enemy *me = arg_me(L);
    me->leaving |= !me->dying && me->params.hp > 0;
    me->dying = true;
    return 0;
}

const ApiEntry API_ACT[] = {
    {GLOBAL(wait)},
    {METHOD(strike), OPTIONS(1, STRIKE_FIELDS)},
    {METHOD(shoot), OPTIONS(2, SHOT_FIELDS)},
    {METHOD(say)},
    {METHOD(hurt)},
    {METHOD(die)},
    {GLOBAL(signal)},
    {GLOBAL(set_tile)},
    {METHOD(remove)},
    {0},
};
