#include "script/actors.h"

#include "lua/arguments.h"
#include "lua/raise.h"
#include "sim/roster.h"

#include <string.h>

Handle actor_handle(Actor actor)
{
    return (Handle){actor.id, actor.kind ? actor.kind->name : "player"};
}

void actor_push(lua_State *L, const Enemy *enemy)
{
    handle_push(L, actor_handle(enemy ? enemy_actor(enemy) : (Actor){PLAYER_ID}));
}

Enemy *actor_find(const Species *asker, int id)
{
    if (id == LEVEL_SCRIPT_ID)
        return asker->scripts->level_script;
    return asker->acting && asker->acting->id == id ? asker->acting
                                                    : roster_find(asker->scripts->world, id);
}

Enemy *actor_enemy(lua_State *L, const Handle *handle)
{
    Enemy *enemy = actor_find(species_of(L), handle->id);
    if (!enemy)
        VM_RAISE(L, "%s %d is %s (check its .alive first)", handle->kind, handle->id,
                 roster_is_absent(world_of(L), handle->id) ? "yet to appear" : "dead");
    return enemy;
}

static void need_body(lua_State *L, int id)
{
    if (id == LEVEL_SCRIPT_ID)
        VM_RAISE(
            L,
            "a level's script has no body (use the global functions, or spawn an enemy to do this)");
}

const Body *actor_body(lua_State *L, const Handle *handle)
{
    need_body(L, handle->id);
    return handle->id == PLAYER_ID ? &world_of(L)->player.body : &actor_enemy(L, handle)->body;
}

Enemy *actor_self(lua_State *L, const Handle *handle)
{
    Enemy *me = species_of(L)->acting;
    vm_charge(L, VM_CALL_COST);
    if (me && handle->id == me->id)
        return me;
    if (handle->id != LEVEL_SCRIPT_ID)
        actor_body(L, handle);
    VM_RAISE(
        L,
        "an enemy acts only as itself, not for %s (use me, or else push, me:hit, me:shout or shared)",
        handle->id == PLAYER_ID ? "the player" : "another");
}

Enemy *arg_me_or_level(lua_State *L)
{
    const Handle *handle = handle_test(L, 1);
    if (!handle || handle->id == PLAYER_ID)
        VM_RAISE(
            L,
            "this call needs me (write me:seek(...) with a colon, or sees_player(me); in a rule, write sees_player without brackets)");
    return actor_self(L, handle);
}

Enemy *arg_me(lua_State *L)
{
    Enemy *me = arg_me_or_level(L);
    need_body(L, me->id);
    return me;
}

int arg_body_id(lua_State *L, int index, const char *what)
{
    const Handle *handle = handle_test(L, index);
    if (!handle)
        VM_RAISE(L, "%s cannot be %s (use player, or a handle to an enemy)", what,
                 lua_istable(L, index) ? "a table" : luaL_typename(L, index));
    need_body(L, handle->id);
    return handle->id;
}

const char *arg_kind_or_nil(lua_State *L, int index)
{
    return lua_isnoneornil(L, index) ? NULL : arg_name(L, index, "the kind");
}

void push_enemies(lua_State *L, EnemyList enemies, const char *kind)
{
    lua_createtable(L, enemies.count, 0);
    lua_Integer count = 0;
    LIST_EACH (Enemy *, enemy, enemies) {
        if (!(*enemy)->dying && (!kind || strcmp((*enemy)->kind->name, kind) == 0)) {
            actor_push(L, *enemy);
            lua_rawseti(L, -2, ++count);
        }
    }
}

static double coordinate(lua_State *L, int table, const char *name, bool optional)
{
    bool absent = lua_getfield(L, table, name) == LUA_TNIL;
    if (absent && !optional)
        VM_RAISE(L, "this point has no %s (write { x = 3, y = 4 })", name);
    double number = absent ? 0 : arg_number(L, -1, name, -FARTHEST, FARTHEST);
    lua_pop(L, 1);
    return number;
}

Spot arg_spot(lua_State *L, int index)
{
    const Handle *handle = handle_test(L, index);
    if (handle) {
        const Body *body = actor_body(L, handle);
        Vec velocity =
            handle->id == PLAYER_ID ? player_velocity(&world_of(L)->player) : body->velocity;
        return (Spot){body->position, body_centre(body), velocity, body};
    }
    if (!lua_istable(L, index))
        VM_RAISE(L, "a target cannot be %s (use player, a handle, or a table with x and y)",
                 luaL_typename(L, index));
    Vec point, velocity;
    point.x = coordinate(L, index, "x", false);
    point.y = coordinate(L, index, "y", false);
    velocity.x = coordinate(L, index, "vx", true);
    velocity.y = coordinate(L, index, "vy", true);
    return (Spot){point, point, velocity, NULL};
}

void push_point(lua_State *L, Vec point)
{
    lua_createtable(L, 0, 2);
    lua_pushnumber(L, point.x);
    lua_setfield(L, -2, "x");
    lua_pushnumber(L, point.y);
    lua_setfield(L, -2, "y");
}

Tile arg_tile(lua_State *L, int index)
{
    Tile tile = tile_for_glyph(arg_glyph(L, index));
    if (tile == TILE_COUNT)
        VM_RAISE(L, "'%s' is no tile (use a space, or one of %s)", lua_tostring(L, index),
                 tile_glyphs().text);
    return tile;
}
