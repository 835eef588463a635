/* What an enemy can find out: sight, the ground and signals. */
#include "script/binding.h"
#include "sim/senses.h"
#include "sim/signals.h"

#include <string.h>

static int answer_point(lua_State *L, bool found, Vec point)
{
    if (found)
        push_point(L, point);
    else
        lua_pushnil(L);
    return 1;
}

static const Terrain *terrain_of(lua_State *L)
{
    return &world_of(L)->terrain;
}

static double distance_to(const Enemy *me, Spot spot)
{
    return vec_distance(spot.aim, spot.body ? body_centre(&me->body) : me->body.position);
}

/* Returns the part of it that comes before an opaque body, leaving out any at its ends. */
static double read_line(lua_State *L, Vec *from, Vec *to)
{
    const Terrain *terrain = terrain_of(L);
    Spot a = arg_spot(L, 1), b = arg_spot(L, 2);
    *from = a.aim;
    *to = b.aim;
    double columns = lesser(fabs(to->x - from->x), terrain->level->columns);
    vm_charge(L,
              VM_CALL_COST + columns + fabs(to->y - from->y) / ROW_HEIGHT + terrain->opaque.count);
    return sight_to_opaque(terrain, *from, *to, a.body, b.body);
}

static int api_line_of_sight(lua_State *L)
{
    Vec from, to;
    return answer(L, isinf(read_line(L, &from, &to)) && sight_clear(terrain_of(L), from, to));
}

static int api_raycast(lua_State *L)
{
    Vec from, to;
    double part = read_line(L, &from, &to);
    if (isfinite(part))
        to = vec_add(from, vec_scale(vec_sub(to, from), part));
    bool blocked = sight_cast(terrain_of(L), from, to, &to) || isfinite(part);
    return answer_point(L, blocked, to);
}

static int api_crosses(lua_State *L)
{
    Vec from = arg_spot(L, 1).aim, to = arg_spot(L, 2).aim;
    const Body *body = arg_spot(L, 3).body, dot = {0};
    if (!body)
        VM_RAISE(L, "a line cannot cross a point (pass the player, or a handle to an enemy)");
    vm_charge(L, VM_CALL_COST);
    return answer(L, body_crosses(&dot, from, to, body_box(body)));
}

static int api_in_cone(lua_State *L)
{
    Cone cone = enemy_cone(arg_me(L));
    vm_charge(L, VM_CALL_COST);
    return answer(L, cone_contains(&cone, arg_spot(L, 2).aim));
}

static bool is_lit(lua_State *L, Spot spot)
{
    const World *world = world_of(L);
    if (!world->level->dark)
        return true;
    vm_charge(L, ACTION_COST + world->enemies.count / 2.0);
    double work = 0;
    bool lit = senses_find_light(world, spot.aim, spot.body, &work);
    charge_search(L, work);
    return lit;
}

static int api_lit(lua_State *L)
{
    return answer(L, is_lit(L, arg_spot(L, 1)));
}

static int api_sees(lua_State *L)
{
    const World *world = world_of(L);
    const Enemy *me = arg_me(L);
    Spot spot = arg_spot(L, 2);
    vm_charge(L, VM_CALL_COST + lesser(distance_to(me, spot), me->params.vision.range) +
                     world->terrain.opaque.count);
    if (spot.body == &world->player.body)
        return answer(L, senses_see_player(world, me));
    if (spot.body && spot.body->concealed_at)
        return answer(L, false);
    Cone cone = senses_cone(me, is_lit(L, spot));
    return answer(L, spot.body ? cone_sees_body(&cone, &world->terrain, spot.body)
                               : cone_sees(&cone, &world->terrain, spot.aim));
}

static int api_distance(lua_State *L)
{
    const Enemy *me = arg_me(L);
    lua_pushnumber(L, distance_to(me, arg_spot(L, 2)));
    return 1;
}

static int api_wall_ahead(lua_State *L)
{
    const Enemy *me = arg_me(L);
    charge_platforms(L, &me->body);
    return answer(L, enemy_wall_ahead(me, terrain_of(L), me->body.facing));
}

static int api_ledge_ahead(lua_State *L)
{
    const Enemy *me = arg_me(L);
    charge_platforms(L, &me->body);
    return answer(L, enemy_ledge_ahead(me, terrain_of(L), me->body.facing));
}

/* Takes "map" off the end of the arguments, and says whether it was there. */
static bool asks_for_map(lua_State *L, int required)
{
    if (lua_gettop(L) <= required || lua_type(L, -1) != LUA_TSTRING ||
        !rules_have_member(vm_of(L)->rules, "map"))
        return false;
    if (strcmp(lua_tostring(L, -1), "map") != 0)
        VM_RAISE(L, "unknown word '%.60s' (write \"map\", or leave it out)", lua_tostring(L, -1));
    lua_pop(L, 1);
    return true;
}

static int api_tile_at(lua_State *L)
{
    Cell cell = cell_at(arg_spot(L, 1).aim);
    vm_charge(L, VM_CALL_COST);
    char glyph = terrain_glyph(terrain_of(L), cell, asks_for_map(L, 1));
    lua_pushlstring(L, &glyph, 1);
    return 1;
}

static int api_find_tile(lua_State *L)
{
    const Level *level = terrain_of(L)->level;
    bool as_drawn = asks_for_map(L, 2);
    char glyph = TILE_TYPES[arg_tile(L, 1)].glyph;
    Vec point = arg_spot(L, 2).aim, found = {0};
    double radius = lua_isnoneornil(L, 3)
                        ? 40
                        : lesser(arg_number(L, 3, "the radius", 0, FAR_ENOUGH), FARTHEST);
    vm_charge(L,
              VM_CALL_COST + lesser(2 * radius, level->columns) * lesser(radius, level->rows) / 8);
    bool exists = terrain_find(terrain_of(L), glyph, as_drawn, point, radius, &found);
    return answer_point(L, exists, found);
}

static int api_signalled(lua_State *L)
{
    const World *world = world_of(L);
    vm_charge(L, VM_CALL_COST + world->signals.count);
    return answer(L, signal_is_raised(world, arg_name(L, 1, "a signal's name")));
}

const ApiEntry API_SENSE[] = {
    {GLOBAL(line_of_sight)},
    {GLOBAL(raycast)},
    {METHOD(in_cone)},
    {METHOD(sees)},
    {METHOD(distance)},
    {METHOD(wall_ahead)},
    {METHOD(ledge_ahead)},
    {GLOBAL(tile_at)},
    {GLOBAL(find_tile)},
    {GLOBAL(signalled)},
    {GLOBAL(lit)},
    {GLOBAL(crosses)},
    {0},
};
