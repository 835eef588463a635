/* Steering and travel. */
#include "script/api.h"

#include "script/handle.h"
#include "script/values.h"
#include "sim/navigate.h"

enum { COST_OF_A_CELL = 4 };

typedef void Behaviour(Enemy *enemy, Target target, const SteerOptions *options);

static SteerOptions read_options(lua_State *L, int index, const Enemy *me)
{
    SteerOptions options = steer_defaults(me);
    value_options(L, index, STEER_FIELDS, &options);
    return options;
}

static int steer_by(lua_State *L, Behaviour *behaviour)
{
    Enemy *me = handle_me(L);
    Spot spot = value_spot(L, 2);
    SteerOptions options = read_options(L, 3, me);
    behaviour(me,
              spot.body ? target_body(me, spot.body, spot.velocity)
                        : target_point(me, spot.aim, spot.velocity),
              &options);
    return 0;
}

int api_seek(lua_State *L)
{
    return steer_by(L, steer_seek);
}
int api_flee(lua_State *L)
{
    return steer_by(L, steer_flee);
}
int api_arrive(lua_State *L)
{
    return steer_by(L, steer_arrive);
}
int api_pursue(lua_State *L)
{
    return steer_by(L, steer_pursue);
}
int api_evade(lua_State *L)
{
    return steer_by(L, steer_evade);
}

int api_patrol(lua_State *L)
{
    const World *world = vm_of(L)->world;
    Enemy *me = handle_me(L);
    SteerOptions options = read_options(L, 2, me);
    steer_patrol(me, &world->terrain, world->time, &options);
    return 0;
}

int api_wander(lua_State *L)
{
    Enemy *me = handle_me(L);
    SteerOptions options = read_options(L, 2, me);
    steer_wander(me, &vm_of(L)->world->terrain, &options);
    return 0;
}

int api_separate(lua_State *L)
{
    World *world = vm_of(L)->world;
    Enemy *me = handle_me(L);
    SteerOptions options = read_options(L, 2, me);
    EnemyList near = crowd_near(world->crowd, &world->enemies, me, options.radius);
    vm_charge(L, (2 + near.count) * VM_CALL_COST);
    steer_separate(me, near.items, near.count, &options);
    return 0;
}

int api_navigate(lua_State *L)
{
    Enemy *me = handle_me(L);
    Spot spot = value_spot(L, 2);
    SteerOptions options = read_options(L, 3, me);
    int searched = 0;
    lua_pushboolean(L, navigate(vm_of(L)->world, me, spot.feet, &options, &searched));
    vm_charge(L, VM_CALL_COST + searched * COST_OF_A_CELL);
    return 1;
}

int api_jump(lua_State *L)
{
    Enemy *me = handle_me(L);
    double height =
        lua_isnoneornil(L, 2) ? me->params.jump_height : value_number(L, 2, "the height", 0, 200);
    lua_pushboolean(L, enemy_jump(me, &vm_of(L)->world->terrain, height));
    return 1;
}

int api_face(lua_State *L)
{
    Enemy *me = handle_me(L);
    enemy_face(me, value_spot(L, 2).aim);
    return 0;
}
