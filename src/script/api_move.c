/* Steering and travel. */
#include "script/binding.h"
#include "sim/navigate.h"
#include "sim/roster.h"

enum { CELL_COST = 16, CHEAP_CELL_COST = 4 };

typedef void Behaviour(Enemy *enemy, Target target, const SteerOptions *options);

static SteerOptions read_options(lua_State *L, int index, const Enemy *me)
{
    SteerOptions options = steer_defaults(me);
    arg_options(L, index, STEER_FIELDS, &options);
    return options;
}

static int steer_by(lua_State *L, Behaviour *behaviour)
{
    Enemy *me = arg_me(L);
    Spot spot = arg_spot(L, 2);
    SteerOptions options = read_options(L, 3, me);
    behaviour(me,
              spot.body ? target_body(me, spot.body, spot.velocity)
                        : target_point(me, spot.aim, spot.velocity),
              &options);
    return 0;
}

static int api_seek(lua_State *L)
{
    return steer_by(L, steer_seek);
}

static int api_flee(lua_State *L)
{
    return steer_by(L, steer_flee);
}

static int api_arrive(lua_State *L)
{
    return steer_by(L, steer_arrive);
}

static int api_pursue(lua_State *L)
{
    return steer_by(L, steer_pursue);
}

static int api_evade(lua_State *L)
{
    return steer_by(L, steer_evade);
}

static int api_patrol(lua_State *L)
{
    const World *world = world_of(L);
    Enemy *me = arg_me(L);
    SteerOptions options = read_options(L, 2, me);
    charge_platforms(L, &me->body);
    steer_patrol(me, &world->terrain, world->time, &options);
    return 0;
}

static int api_wander(lua_State *L)
{
    Enemy *me = arg_me(L);
    SteerOptions options = read_options(L, 2, me);
    charge_platforms(L, &me->body);
    steer_wander(me, &world_of(L)->terrain, &options);
    return 0;
}

static int api_separate(lua_State *L)
{
    World *world = world_of(L);
    Enemy *me = arg_me(L);
    SteerOptions options = read_options(L, 2, me);
    EnemyList near = crowd_near(world->crowd, &world->enemies, me, options.radius);
    vm_charge(L, (2 + near.count) * VM_CALL_COST);
    charge_search(L, crowd_take_work(world->crowd));
    steer_separate(me, near.items, near.count, &options);
    return 0;
}

static int api_navigate(lua_State *L)
{
    Enemy *me = arg_me(L);
    Spot spot = arg_spot(L, 2);
    SteerOptions options = read_options(L, 3, me);
    int searched = 0;
    lua_pushboolean(L, navigate(world_of(L), me, spot.feet, &options, &searched));
    int cost = vm_of(L)->rules->paths_are_cheap ? CHEAP_CELL_COST : CELL_COST;
    vm_charge(L, VM_CALL_COST + searched * cost);
    return 1;
}

static int api_jump(lua_State *L)
{
    Enemy *me = arg_me(L);
    double height =
        lua_isnoneornil(L, 2) ? me->params.jump_height : arg_number(L, 2, "the height", 0, 200);
    lua_pushboolean(L, enemy_jump(me, &world_of(L)->terrain, height));
    return 1;
}

static int api_face(lua_State *L)
{
    Enemy *me = arg_me(L);
    enemy_face(me, arg_spot(L, 2).aim);
    return 0;
}

static int api_move_to(lua_State *L)
{
    Enemy *me = arg_me(L);
    Vec feet = arg_spot(L, 2).feet;
    return answer(L, roster_move_to(world_to_change(L, "move_to", ACTION_COST), me, feet));
}

const ApiEntry API_MOVE[] = {
    {METHOD(seek), OPTIONS(2, STEER_FIELDS)},
    {METHOD(flee), OPTIONS(2, STEER_FIELDS)},
    {METHOD(arrive), OPTIONS(2, STEER_FIELDS)},
    {METHOD(pursue), OPTIONS(2, STEER_FIELDS)},
    {METHOD(evade), OPTIONS(2, STEER_FIELDS)},
    {METHOD(patrol), OPTIONS(1, STEER_FIELDS)},
    {METHOD(wander), OPTIONS(1, STEER_FIELDS)},
    {METHOD(separate), OPTIONS(1, STEER_FIELDS)},
    {METHOD(navigate), OPTIONS(2, STEER_FIELDS)},
    {METHOD(jump)},
    {METHOD(face)},
    {METHOD(move_to)},
    {0},
};
