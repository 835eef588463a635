#include "lua/vm.h"

#include "base/vec.h"
#include "lua/raise.h"
#include "lua/seed.h"

#include <string.h>

/* An honest call uses a few hundred units. After two runaways the VM's other users get less, and
 * after as much again none, so a bad script stalls the game only briefly however many share it. */
#define CALL_BUDGET 400e3
#define SUSPECT_BUDGET 10e3
#define SUSPECT_WASTE (2 * CALL_BUDGET)
#define LOAD_BUDGET 2e6
#define TICK_BUDGET 3e6
#define TICK_BUDGET_EACH 2500.0

enum { MEMORY = 16 << 20, MEMORY_EACH = 16 << 10, LARGEST_BLOCK = 8 << 20 };
enum {
    HOOK_PERIOD = 100,
    CLOSE_HOOK_PERIOD = 8,
    SHARED_STRING = 128,
    LONG_STRING = 1024,
    HUGE_STRING = 16384,
    MANY_ARGUMENTS = 64
};

void vm_charge(lua_State *L, double work)
{
    Vm *vm = vm_of(L);
    vm->meter.work += greater(work, 0);
    if (vm->meter.work <= vm->meter.budget)
        return;
    lua_Debug frame;
    if (lua_getstack(L, VM_DEEP_STACK, &frame))
        VM_RAISE(L, VM_RECURSES);
    if (vm->meter.out_of_memory)
        VM_RAISE(L, "the script uses too much memory (the limit is %d MB)", MEMORY >> 20);
    VM_RAISE(L, "the script does too much work in one tick (a loop in run must call wait)");
}

/* Comparing or converting a long string is one instruction. Look for one in the running frame. */
static double string_surcharge(lua_State *L, const lua_Debug *frame)
{
    double most = 0;
    for (int slot = 1; lua_getlocal(L, frame, slot); slot++) {
        size_t length = 0;
        const char *string = lua_type(L, -1) == LUA_TSTRING ? lua_tolstring(L, -1, &length) : "";
        if (length >= LONG_STRING) /* `<` restarts at every NUL */
            most = greater(most, (double)length / (strlen(string) < length ? 2 : 512));
        lua_pop(L, 1);
    }
    return most;
}

/* So is copying `...`, however long it has grown. */
static double vararg_surcharge(lua_State *L, const lua_Debug *frame)
{
    double surcharge = 0;
    for (int count = MANY_ARGUMENTS; lua_getlocal(L, frame, -count); count *= 2) {
        lua_pop(L, 1);
        surcharge = count / 8.0;
    }
    return surcharge;
}

static void hook(lua_State *L, lua_Debug *frame)
{
    Vm *vm = vm_of(L);
    int period = lua_gethookcount(L);
    if (period != vm->meter.hook_period)
        lua_sethook(L, hook, LUA_MASKCOUNT, vm->meter.hook_period);
    double surcharge =
        vararg_surcharge(L, frame) + (vm->meter.has_long_strings ? string_surcharge(L, frame) : 0);
    vm_charge(L, period * (1 + surcharge));
}

/* When Lua regrows a table or makes a short string anew is up to its hashes and its collector, so
 * only what the script itself asks for is charged. */
static double price(const Vm *vm, int type, size_t size)
{
    if (vm->rules->work_counts_bytes)
        return 2 + (double)size / 16;
    if (type == LUA_TSTRING)
        return size > SHARED_STRING ? (double)size / 16 : 0;
    return type >= LUA_TTABLE && type <= LUA_TTHREAD ? VM_CALL_COST : 0;
}

/* `type` is that of a new object, or else LUA_TNIL. */
static bool may_grow(Vm *vm, int type, size_t old_size, size_t size)
{
    bool is_string = type == LUA_TSTRING;
    size_t limit = MEMORY + (size_t)vm->users * MEMORY_EACH;
    if (size > (is_string ? VM_MAX_STRING : LARGEST_BLOCK) ||
        vm->meter.bytes + size - old_size > limit) {
        /* Lua answers a refusal with a full collection. */
        vm->meter.work += (double)vm->meter.bytes / 64;
        vm->meter.out_of_memory = true;
        return false;
    }
    vm->meter.work += price(vm, type, size);
    vm->meter.has_long_strings |= is_string && size >= LONG_STRING;
    /* Setting a hook restarts its count, so doing it for every string would keep it from firing. */
    if (is_string && size >= HUGE_STRING && vm->running &&
        lua_gethookcount(vm->running) != CLOSE_HOOK_PERIOD) {
        vm->meter.hook_period = CLOSE_HOOK_PERIOD;
        lua_sethook(vm->running, hook, LUA_MASKCOUNT, vm->meter.hook_period);
    }
    return true;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    Vm *vm = context;
    int type = block ? LUA_TNIL : (int)old_size;
    if (!block)
        old_size = 0;
    void *moved = NULL;
    if (size == 0) {
        arena_free(vm->arena, block, old_size);
    } else {
        if (size > old_size && !vm->meter.suspended && !may_grow(vm, type, old_size, size))
            return NULL;
        moved = arena_try_resize(vm->arena, block, old_size, size);
        if (!moved)
            return NULL;
    }
    vm->meter.bytes += size - old_size;
    return moved;
}

/* A worker that died is dropped, not reset: resetting would run __close with the hook off. */
static int new_worker(lua_State *L)
{
    Vm *vm = vm_of(L);
    vm->worker = lua_newthread(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, NULL); /* a key that is the same in every process */
    return 0;
}

static bool replace_worker(Vm *vm)
{
    vm->meter.suspended = true;
    lua_pushcfunction(vm->main, new_worker);
    vm->halted |= lua_pcall(vm->main, 0, 0, 0) != LUA_OK;
    lua_settop(vm->main, 0);
    vm->meter.suspended = false;
    return !vm->halted;
}

bool vm_start(Vm *vm)
{
    vm->meter.hook_period = HOOK_PERIOD;
    vm->main = seed_new_state(allocate, vm, vm->hash_seed);
    if (!vm->main)
        return false;
    *(Vm **)lua_getextraspace(vm->main) = vm;
    lua_sethook(vm->main, hook, LUA_MASKCOUNT, HOOK_PERIOD);
    return replace_worker(vm);
}

static void open_account(Vm *vm, VmCall call)
{
    Meter *meter = &vm->meter;
    if (meter->tick != call.tick)
        meter->tick_work = 0;
    meter->tick = call.tick;
    meter->work = 0;
    meter->out_of_memory = false;
    meter->budget = meter->wasted < SUSPECT_WASTE ? CALL_BUDGET : SUSPECT_BUDGET;
    if (!call.random)
        meter->budget = LOAD_BUDGET;
    else if (meter->tick_work > TICK_BUDGET + TICK_BUDGET_EACH * vm->users)
        meter->budget = 0;
}

bool vm_call(Vm *vm, VmCall call, Error *error)
{
    open_account(vm, call);
    vm->random = call.random ? call.random : &vm->own_random;
    error->text[0] = '\0';
    vm->fault = error;
    vm->running = vm->worker;
    lua_pushcfunction(vm->worker, call.job);
    lua_pushlightuserdata(vm->worker, call.argument);
    int results;
    bool done = lua_resume(vm->worker, NULL, 1, &results) == LUA_OK;
    vm->running = NULL;
    vm->user = NULL;
    vm->meter.tick_work += vm->meter.work;
    if (done) {
        lua_settop(vm->worker, 0);
    } else {
        if (!error->text[0])
            fault_describe(vm, vm->worker, error); /* which may run the script's __tostring */
        vm->meter.wasted += lesser(vm->meter.work, 2 * CALL_BUDGET);
        vm->halted |= vm->meter.budget == 0 || vm->meter.wasted >= 2 * SUSPECT_WASTE;
        replace_worker(vm);
    }
    vm->fault = NULL;
    return done;
}

bool vm_inspect(Vm *vm, lua_CFunction job, void *argument)
{
    Meter before = vm->meter;
    vm->meter = (Meter){.bytes = before.bytes, .suspended = true, .budget = CALL_BUDGET};
    lua_pushcfunction(vm->main, job);
    lua_pushlightuserdata(vm->main, argument);
    bool done = lua_pcall(vm->main, 1, 0, 0) == LUA_OK;
    lua_settop(vm->main, 0);
    before.bytes = vm->meter.bytes;
    vm->meter = before;
    return done;
}

bool vm_resume(lua_State *L, lua_State *coroutine, int arguments, int *results)
{
    Vm *vm = vm_of(L);
    vm->running = coroutine;
    int status = lua_resume(coroutine, L, arguments, results);
    vm->running = L;
    if (status == LUA_OK || status == LUA_YIELD)
        return status == LUA_OK;
    if (!vm->fault->text[0])
        fault_describe(vm, coroutine, vm->fault);
    vm_fail(L, vm->fault);
}

void vm_run_chunk(lua_State *L, const char *name, const Text *text, bool is_module)
{
    Vm *vm = vm_of(L);
    Chunk chunk = {.name = arena_string(vm->arena, name), .text = *text, .is_module = is_module};
    snprintf(chunk.label, sizeof chunk.label, "=%.36s.lua", name);
    if (vm->chunks.count)
        snprintf(strchr(chunk.label, '\0'), 14, "#%d", vm->chunks.count);
    ARENA_PUSH(vm->arena, vm->chunks, chunk);
    if (strlen(text->data) > VM_MAX_STRING / 2)
        VM_RAISE(L, "the script is too large (the limit is %d MB)", VM_MAX_STRING / 2 >> 20);
    if (luaL_loadbufferx(L, text->data, strlen(text->data), chunk.label, "t") != LUA_OK)
        lua_error(L);
    lua_call(L, 0, is_module);
}
