/* Turns a Lua error into a diagnostic with the mod's own file and line. */
#ifndef GULCH_LUA_FAULT_H
#define GULCH_LUA_FAULT_H

#include "lua/vm.h"

/* `thread` has died with the error on top. A dead coroutine keeps its stack, which is why scripts
 * run in one: even running out of memory has a line. */
void fault_describe(Vm *vm, lua_State *thread, Error *error);

#endif
