/* One Lua VM, in an arena, with limits on its work and memory.
 *
 * Work is counted in units of about one Lua instruction. C code that a script can make slow charges
 * for it with vm_charge, before doing it where it can. No charge may depend on the order in which
 * Lua happens to keep a table. */
#ifndef GULCH_LUA_VM_H
#define GULCH_LUA_VM_H

#include "base/arena.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/random.h"
#include "base/rules.h"
#include "base/text.h"

#include <lauxlib.h>

#define VM_CALL_COST 10
#define VM_MAX_STRING (2 << 20)

/* A script that passes a limit with so many calls on its stack is told this. */
#define VM_DEEP_STACK 1000
#define VM_RECURSES "the script recurses too deeply (does a function call itself for ever?)"

typedef struct Vm Vm;

/* All that the sandbox asks of the program around it. */
typedef struct {
    void (*print)(Vm *vm, const char *line); /* which is printable */
    bool (*exists)(const Vm *vm, int id);    /* whether a handle still stands for something */
} VmHost;

/* A file that the VM has run. Lua knows it by its label, so scripts never learn a path. */
typedef struct {
    char label[56];
    const char *name;
    Text text;
    bool is_module;
} Chunk;

typedef struct {
    size_t bytes;
    bool suspended; /* the engine allocates for itself, free of charge and of the limit */
    bool has_long_strings, out_of_memory;
    int hook_period;
    double work, budget; /* of this call */
    double tick_work;    /* of all calls in this tick */
    double wasted;       /* on all calls that failed */
    int tick;
} Meter;

struct Vm {
    /* The host sets these. */
    Arena *arena;
    const VmHost *host;
    const Rules *rules;
    int users; /* that share the VM, each of which enlarges its limits */
    Random own_random;
    bool read_only;     /* it may not write to `shared` */
    unsigned hash_seed; /* any will do, if it is always the same */

    lua_State *main, *worker;
    lua_State *running; /* the worker, or a coroutine that it has resumed */
    Random *random;     /* of the call that is running */
    Error *fault;       /* where that call puts its error */
    LIST(Chunk) chunks;
    int modules;             /* among them */
    int handles;             /* a reference: the table of handles by id */
    const void *handle_type; /* their metatable, which is quicker to compare than to look up */
    const void *user;        /* the handle that the running call holds for its user, if any */
    struct Store *store;     /* that `shared` shows, or NULL */
    int views;               /* a reference: see shared.c */
    Meter meter;
    bool halted; /* it has failed too often to be called again */
};

/* False if even an empty VM does not fit. */
bool vm_start(Vm *vm);

static inline Vm *vm_of(lua_State *L)
{
    return *(Vm **)lua_getextraspace(L);
}

typedef struct {
    lua_CFunction job;
    void *argument; /* the job gets it as light userdata */
    int tick;
    Random *random; /* the user's whose turn it is; NULL for loading, which may take longer */
} VmCall;

/* Under protection. Not for use inside a call. */
bool vm_call(Vm *vm, VmCall call, Error *error);

/* Calls a job that only looks at the VM's values, and runs none of its code. It costs the script
 * nothing, and may be used inside another VM's call. */
bool vm_inspect(Vm *vm, lua_CFunction job, void *argument);

/* Resumes a coroutine from inside a call, passing on its error. True if it has finished. */
bool vm_resume(lua_State *L, lua_State *coroutine, int arguments, int *results);

/* Compiles and runs a script. A module leaves its result. */
void vm_run_chunk(lua_State *L, const char *name, const Text *text, bool is_module);

/* Raises an error once the call has used up its budget. */
void vm_charge(lua_State *L, double work);

enum { MODULES_MAX = 64 }; /* in a VM */

/* `require`: pushes what a module returned, running it only the first time. `load` finds its text,
 * or raises. */
void module_push(lua_State *L, const char *name, Text (*load)(lua_State *L, const char *name));

#endif
