/* What an enemy can find out: tests, sight, the ground and its neighbours. */
#include "script/api.h"

#include "script/handle.h"
#include "script/values.h"
#include "sim/roster.h"
#include "sim/tile_changes.h"

#include <string.h>

#define HOME_RADIUS 1.0
#define FAR_ENOUGH 1e9

static int answer(lua_State *L, bool result)
{
    lua_pushboolean(L, result);
    return 1;
}

static int answer_point(lua_State *L, bool found, Vec point)
{
    if (found)
        value_push_point(L, point);
    else
        lua_pushnil(L);
    return 1;
}

static const Terrain *terrain_of(lua_State *L)
{
    return &vm_of(L)->world->terrain;
}

static double distance_to(const Enemy *me, Spot spot)
{
    return vec_distance(spot.aim, spot.body ? body_centre(&me->body) : me->body.position);
}

int api_sees_player(lua_State *L)
{
    return answer(L, handle_me(L)->sees);
}

int api_at_home(lua_State *L)
{
    const Enemy *me = handle_me(L);
    return answer(L, vec_distance(me->body.position, me->home) <= HOME_RADIUS);
}

static int make_test(lua_State *L, const char *what, lua_CFunction test)
{
    lua_pushnumber(L, value_number(L, 1, what, 0, FAR_ENOUGH));
    lua_pushcclosure(L, test, 1);
    return 1;
}

static int is_within(lua_State *L)
{
    const Enemy *me = handle_me(L);
    double distance =
        vec_distance(body_centre(&me->body), body_centre(&vm_of(L)->world->player.body));
    return answer(L, me->sees && distance <= lua_tonumber(L, lua_upvalueindex(1)));
}

static int is_lost(lua_State *L)
{
    const Enemy *me = handle_me(L);
    return answer(L, !me->sees && vm_of(L)->world->time - me->seen_tick >=
                                      ticks_in(lua_tonumber(L, lua_upvalueindex(1))));
}

int api_within(lua_State *L)
{
    return make_test(L, "the distance", is_within);
}
int api_lost_for(lua_State *L)
{
    return make_test(L, "the time", is_lost);
}

static void read_line(lua_State *L, Vec *from, Vec *to)
{
    *from = value_spot(L, 1).aim;
    *to = value_spot(L, 2).aim;
    double columns = lesser(fabs(to->x - from->x), terrain_of(L)->level->columns);
    vm_charge(L, VM_CALL_COST + columns + fabs(to->y - from->y) / ROW_HEIGHT);
}

int api_line_of_sight(lua_State *L)
{
    Vec from, to;
    read_line(L, &from, &to);
    return answer(L, sight_clear(terrain_of(L), from, to));
}

int api_raycast(lua_State *L)
{
    Vec from, to, hit = {0};
    read_line(L, &from, &to);
    bool blocked = sight_cast(terrain_of(L), from, to, &hit);
    return answer_point(L, blocked, hit);
}

int api_in_cone(lua_State *L)
{
    Cone cone = enemy_cone(handle_me(L));
    vm_charge(L, VM_CALL_COST);
    return answer(L, cone_contains(&cone, value_spot(L, 2).aim));
}

int api_sees(lua_State *L)
{
    const World *world = vm_of(L)->world;
    const Enemy *me = handle_me(L);
    Spot spot = value_spot(L, 2);
    vm_charge(L, VM_CALL_COST + lesser(distance_to(me, spot), me->params.vision.range));
    if (spot.body == &world->player.body)
        return answer(L, roster_sees_player(world, me));
    Cone cone = enemy_cone(me);
    return answer(L, spot.body ? cone_sees_body(&cone, &world->terrain, spot.body)
                               : cone_sees(&cone, &world->terrain, spot.aim));
}

int api_distance(lua_State *L)
{
    const Enemy *me = handle_me(L);
    lua_pushnumber(L, distance_to(me, value_spot(L, 2)));
    return 1;
}

int api_wall_ahead(lua_State *L)
{
    const Enemy *me = handle_me(L);
    return answer(L, enemy_wall_ahead(me, terrain_of(L), me->body.facing));
}

int api_ledge_ahead(lua_State *L)
{
    const Enemy *me = handle_me(L);
    return answer(L, enemy_ledge_ahead(me, terrain_of(L), me->body.facing));
}

int api_tile_at(lua_State *L)
{
    Cell cell = cell_at(value_spot(L, 1).aim);
    vm_charge(L, VM_CALL_COST);
    lua_pushlstring(L, &TILE_TYPES[terrain_tile(terrain_of(L), cell.column, cell.row)].glyph, 1);
    return 1;
}

int api_find_tile(lua_State *L)
{
    const Level *level = terrain_of(L)->level;
    char glyph = TILE_TYPES[value_tile(L, 1)].glyph;
    Vec point = value_spot(L, 2).aim, found = {0};
    double radius = lua_isnoneornil(L, 3)
                        ? 40
                        : lesser(value_number(L, 3, "the radius", 0, FAR_ENOUGH), FARTHEST);
    vm_charge(L,
              VM_CALL_COST + lesser(2 * radius, level->columns) * lesser(radius, level->rows) / 8);
    bool exists = terrain_find(terrain_of(L), glyph, point, radius, &found);
    return answer_point(L, exists, found);
}

int api_nearby(lua_State *L)
{
    World *world = vm_of(L)->world;
    const Enemy *me = handle_me(L);
    double radius = value_number(L, 2, "the radius", 0, FAR_ENOUGH);
    const char *kind = lua_isnoneornil(L, 3) ? NULL : value_name(L, 3, "the kind");
    EnemyList near = crowd_near(world->crowd, &world->enemies, me, radius);
    vm_charge(L, (2 + near.count) * VM_CALL_COST);
    lua_createtable(L, near.count, 0);
    lua_Integer count = 0;
    LIST_EACH (Enemy *, other, near) {
        if (!kind || strcmp((*other)->kind->name, kind) == 0) {
            handle_push(L, (*other)->id, (*other)->kind);
            lua_rawseti(L, -2, ++count);
        }
    }
    return 1;
}

int api_signalled(lua_State *L)
{
    const World *world = vm_of(L)->world;
    vm_charge(L, VM_CALL_COST + world->signals.count);
    return answer(L, signal_is_raised(world, value_name(L, 1, "a signal's name")));
}
