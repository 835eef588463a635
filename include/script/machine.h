/* The state machine: one enemy's turn. */
#ifndef GULCH_SCRIPT_MACHINE_H
#define GULCH_SCRIPT_MACHINE_H

#include "script/mind.h"
#include "script/species.h"

typedef struct {
    Callback handler;
    double amount; /* for ON_HURT */
} News;

/* Jobs for vm_call. The second takes a News. */
int machine_think(lua_State *L);
int machine_notify(lua_State *L);

bool machine_handles(const Mind *mind, Callback handler);

/* Changes the enemy's own parameters, with effect from now. */
void machine_assign(World *world, Enemy *enemy, const Overrides *overrides);

/* Lets go of its Lua values, outside any call. */
void machine_release(Mind *mind);

#endif
