/* What the files api_TOPIC.c share. */
#ifndef GULCH_SCRIPT_BINDING_H
#define GULCH_SCRIPT_BINDING_H

#include "lua/arguments.h"
#include "lua/raise.h"
#include "script/actors.h"
#include "script/api.h"
#include "script/condition.h"

/* High enough that an endless loop of actions fails soon. */
#define ACTION_COST 200

#define FAR_ENOUGH 1e9

static inline int answer(lua_State *L, bool result)
{
    lua_pushboolean(L, result);
    return 1;
}

/* For work in C that grows with the crowd, or with the size of a body. */
static inline void charge_search(lua_State *L, double cost)
{
    if (!vm_of(L)->rules->searches_are_cheap)
        vm_charge(L, cost);
}

/* For a call that moves the body, or feels the way ahead of it. */
static inline void charge_platforms(lua_State *L, const Body *body)
{
    int platforms = terrain_platforms_near(&world_of(L)->terrain, body->position).left;
    if (platforms)
        charge_search(L, platforms / 2.0);
}

/* Charges for a function that changes the world, which it may do only in an enemy's turn. */
static inline World *world_to_change(lua_State *L, const char *function, double cost)
{
    if (vm_of(L)->read_only)
        VM_RAISE(L, "%s does not work here, where the world can only be looked at", function);
    if (!species_of(L)->acting)
        VM_RAISE(L, "%s does not work while the script loads (call it from a state)", function);
    vm_charge(L, cost);
    return world_of(L);
}

/* Raises unless the value is a function of `me` that a rule can use. */
void arg_test(lua_State *L, int index);

/* What the test at that index stands for, for as long as it is kept. */
Condition test_condition(lua_State *L, int index);

#endif
