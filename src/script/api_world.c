/* The level as a whole, and code that scripts share. */
#include "lua/vm.h"
#include "script/binding.h"
#include "sim/contact.h"

enum { REQUIRE_COST = 20 };

static int api_win(lua_State *L)
{
    World *world = world_to_change(L, "win", ACTION_COST);
    contact_win(world, body_centre(&world->player.body));
    return 0;
}

static int api_noise(lua_State *L)
{
    Noise noise = {arg_spot(L, 1).feet, NOISE_SCRIPT};
    if (!lua_isnoneornil(L, 2))
        noise.radius = greater(arg_number(L, 2, "the radius", 0, FAR_ENOUGH), SKIN);
    World *world = world_to_change(L, "noise", ACTION_COST);
    noise.maker = species_of(L)->acting->id;
    world_noise(world, noise);
    return 0;
}

static int api_waypoint(lua_State *L)
{
    const Level *level = world_of(L)->level;
    const Enemy *me = species_of(L)->acting;
    double digit = arg_number(L, 1, "the digit", 0, LEVEL_DIGITS - 1);
    if (digit != floor(digit))
        VM_RAISE(L, "the digit cannot be %g (use a whole number)", digit);
    Vec near = me ? me->home : cell_feet(level->start), waypoint;
    if (!lua_isnoneornil(L, 2))
        near = arg_spot(L, 2).feet;
    vm_charge(L, VM_CALL_COST + level->waypoints[(int)digit].count);
    if (level_nearest_waypoint(level, (int)digit, near, &waypoint))
        push_point(L, waypoint);
    else
        lua_pushnil(L);
    return 1;
}

static int api_time(lua_State *L)
{
    lua_pushnumber(L, (double)world_of(L)->time / TICKS_PER_SECOND);
    return 1;
}

static Text read_module(lua_State *L, const char *name)
{
    if (vm_of(L)->read_only)
        VM_RAISE(L, "require does not work here, where the world can only be looked at");
    return species_read(L, name, 0, vm_place(L));
}

static int api_require(lua_State *L)
{
    vm_charge(L, REQUIRE_COST);
    module_push(L, arg_name(L, 1, "a module's name"), read_module);
    return 1;
}

const ApiEntry API_WORLD[] = {
    {GLOBAL(win)}, {GLOBAL(noise)}, {GLOBAL(waypoint)}, {GLOBAL(time)}, {GLOBAL(require)}, {0},
};
