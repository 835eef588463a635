/* `require`: runs a file of source once in a VM, and gives every caller what it returned. */
#ifndef GULCH_LUA_MODULES_H
#define GULCH_LUA_MODULES_H

#include "lua/vm.h"

enum { MODULES_MAX = 64 }; /* in a VM */

/* Pushes the module's value. `load` finds its text, or raises. */
void module_push(lua_State *L, const char *name, Text (*load)(lua_State *L, const char *name));

#endif
