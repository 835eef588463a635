/* One Lua VM, in the world's arena, with limits on its work and memory.
 *
 * Work is counted in units of about one Lua instruction. C code that a script can make slow charges
 * for it with vm_charge, before doing it where it can. */
#ifndef GULCH_SCRIPT_VM_H
#define GULCH_SCRIPT_VM_H

#include "script/scripts.h"

#include <lauxlib.h>
#include <lua.h>

enum { VM_CALL_COST = 10, VM_MAX_STRING = 2 << 20 };

/* A file that the VM has run. Lua knows it by its label, so scripts never learn a path. */
typedef struct {
    char label[56];
    const char *name;
    Text text;
} Chunk;

typedef struct {
    World *world;
    const ScriptHooks *hooks;
    lua_State *main, *worker;
    lua_State *running; /* the worker, or a coroutine that it has resumed */
    Enemy *enemy;       /* whose turn it is; NULL while loading */
    Random random;      /* for while there is no enemy */
    LIST(Chunk) chunks;
    int population;          /* its enemies, which enlarge its limits */
    int handles;             /* a reference: the table of handles by id */
    const void *handle_type; /* their metatable, which is quicker to compare than to look up */

    size_t bytes;
    bool lenient, has_long_strings, out_of_memory;
    int hook_period;
    double work, budget; /* of this call */
    double tick_work;    /* of all calls in this tick */
    double wasted;       /* on all calls that failed */
    int tick;
    bool halted;  /* none of its enemies runs any more */
    Error *fault; /* where the call that is running puts its error */
} Vm;

/* False if even an empty VM does not fit. */
bool vm_init(Vm *vm, World *world, const ScriptHooks *hooks);

static inline Vm *vm_of(lua_State *L)
{
    return *(Vm **)lua_getextraspace(L);
}

/* Calls `job` under protection, with `argument` as light userdata. Not for use inside a call. */
bool vm_call(Vm *vm, Enemy *enemy, lua_CFunction job, void *argument, Error *error);

/* Resumes a coroutine from inside a call, passing on its error. True if it has finished. */
bool vm_resume(lua_State *L, lua_State *coroutine, int arguments, int *results);

/* Compiles and runs a script. */
void vm_run_chunk(lua_State *L, const char *name, const Text *text);

/* Raises an error once the call has used up its budget. */
void vm_charge(lua_State *L, double work);

/* A line of the chunk that Lua calls `source`; no place if it is none of ours. */
Place vm_place_in(const Vm *vm, const char *source, int line);

/* The script line that is running. */
Place vm_place(lua_State *L);

/* The line, from the running one on, on which `key` is assigned: the place of a table's field. */
Place vm_place_of_key(lua_State *L, const char *key);

/* These raise an error that names a script's line. */
_Noreturn void vm_raise_at(lua_State *L, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
#define VM_RAISE(L, ...) vm_raise_at(L, vm_place(L), __VA_ARGS__)

/* Fails the whole call with an error that has its own place. */
_Noreturn void vm_fail(lua_State *L, const Error *error);

#endif
