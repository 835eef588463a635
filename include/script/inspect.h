/* Looking at what scripts hold, from outside them. */
#ifndef GULCH_SCRIPT_INSPECT_H
#define GULCH_SCRIPT_INSPECT_H

#include "script/species.h"

/* Pushes a copy of the enemy's vars, without their functions, in a VM that is not its own. */
void inspect_push_vars(lua_State *L, const Enemy *enemy);

#endif
