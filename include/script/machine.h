/* The state machine: one enemy's turn. */
#ifndef GULCH_SCRIPT_MACHINE_H
#define GULCH_SCRIPT_MACHINE_H

#include "script/mind.h"
#include "script/species.h"

/* Jobs for vm_call. The second takes a Notice. */
int machine_think(lua_State *L);
int machine_notify(lua_State *L);

/* NOTICE_GONE has none. */
Callback machine_handler_for(NoticeType notice);

/* Changes the enemy's own parameters, with effect from now. */
void machine_assign(lua_State *L, Enemy *enemy, const Overrides *overrides);

/* Lets go of its Lua values, outside any call. */
void machine_release(Mind *mind);

/* Whether machine_think would run none of its script, as for most scenery in most ticks. */
bool machine_is_idle(const Enemy *me);

#endif
