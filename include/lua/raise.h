/* The lines of a script's source, and errors that name them. */
#ifndef GULCH_LUA_RAISE_H
#define GULCH_LUA_RAISE_H

#include "lua/vm.h"

/* NULL if the VM has run no such file. */
const Chunk *vm_chunk_of(const Vm *vm, const char *file);

/* A line of the chunk that Lua calls `source`; no place if it is none of ours. */
Place vm_place_in(const Vm *vm, const char *source, int line);

/* The script line that is running. */
Place vm_place(lua_State *L);

/* The line, from the running one on, on which `key` is assigned: the place of a table's field. */
Place vm_place_of_key(lua_State *L, const char *key);

_Noreturn void vm_raise_at(lua_State *L, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
#define VM_RAISE(L, ...) vm_raise_at(L, vm_place(L), __VA_ARGS__)

/* Fails the whole call with an error that has its own place. A script cannot catch it. */
_Noreturn void vm_fail(lua_State *L, const Error *error);

/* Words the error on top of a dead coroutine, with the mod's own file and line. A dead coroutine
 * keeps its stack, which is why scripts run in one: even running out of memory has a line. */
void fault_describe(Vm *vm, lua_State *thread, Error *error);

/* What to add to one of Lua's messages for someone who is used to another language; or "". */
const char *fault_advice(const char *message);

#endif
