/* Something of the host's, as Lua sees it.
 *
 * A handle holds an id and never a pointer, so one that outlives its subject fails clearly. A VM
 * has one handle for each subject that exists, so handles compare equal and serve as table keys. */
#ifndef GULCH_LUA_HANDLE_H
#define GULCH_LUA_HANDLE_H

#include "lua/vm.h"

typedef struct {
    int id;
    const char *kind; /* it lasts as long as the arena */
} Handle;

/* Gives handles their metamethods, which share the upvalue on top. Pops that. */
void handle_open(lua_State *L, const luaL_Reg *metamethods);
void handle_push(lua_State *L, Handle handle);

/* For a subject that is gone. Not for use inside a call. */
void handle_forget(Vm *vm, int id);

/* NULL if the value is no handle. */
const Handle *handle_test(lua_State *L, int index);

/* Registers a metatable that scripts cannot reach, and pops its functions' `upvalues`. */
void hidden_type_define(lua_State *L, const char *name, const luaL_Reg *metamethods, int upvalues);

#endif
