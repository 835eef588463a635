#include "script/vm.h"

#include "script/fault.h"

#include <locale.h>
#include <string.h>

/* An honest enemy uses a few hundred units in a tick. After two runaways the script's other enemies
 * get less, and after as much again none, so a bad script stalls the game only briefly however many
 * enemies share it. */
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
    LONG_STRING = 1024,
    HUGE_STRING = 16384,
    MANY_ARGUMENTS = 64
};

void vm_charge(lua_State *L, double work)
{
    Vm *vm = vm_of(L);
    vm->work += greater(work, 0);
    if (vm->work <= vm->budget)
        return;
    lua_Debug frame;
    if (vm->out_of_memory)
        VM_RAISE(L, "the script uses too much memory (the limit is %d MB)", MEMORY >> 20);
    if (lua_getstack(L, 1000, &frame))
        VM_RAISE(L, "the script recurses too deeply (does a function call itself for ever?)");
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
    if (period != vm->hook_period)
        lua_sethook(L, hook, LUA_MASKCOUNT, vm->hook_period);
    double surcharge =
        vararg_surcharge(L, frame) + (vm->has_long_strings ? string_surcharge(L, frame) : 0);
    vm_charge(L, period * (1 + surcharge));
}

static bool may_grow(Vm *vm, bool is_string, size_t old_size, size_t size)
{
    size_t limit = MEMORY + (size_t)vm->population * MEMORY_EACH;
    if (size > (is_string ? VM_MAX_STRING : LARGEST_BLOCK) || vm->bytes + size - old_size > limit) {
        /* Lua answers a refusal with a full collection. */
        vm->work += (double)vm->bytes / 64;
        vm->out_of_memory = true;
        return false;
    }
    vm->work += 2 + (double)size / 16;
    vm->has_long_strings |= is_string && size >= LONG_STRING;
    /* Setting a hook restarts its count, so doing it for every string would keep it from firing. */
    if (is_string && size >= HUGE_STRING && vm->running &&
        lua_gethookcount(vm->running) != CLOSE_HOOK_PERIOD) {
        vm->hook_period = CLOSE_HOOK_PERIOD;
        lua_sethook(vm->running, hook, LUA_MASKCOUNT, vm->hook_period);
    }
    return true;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    Vm *vm = context;
    bool is_string = !block && old_size == LUA_TSTRING;
    if (!block)
        old_size = 0;
    void *moved = NULL;
    if (size == 0) {
        arena_free(vm->world->arena, block, old_size);
    } else {
        if (size > old_size && !vm->lenient && !may_grow(vm, is_string, old_size, size))
            return NULL;
        moved = arena_try_resize(vm->world->arena, block, old_size, size);
        if (!moved)
            return NULL;
    }
    vm->bytes += size - old_size;
    return moved;
}

/* A worker that died is dropped, not reset: resetting would run __close with the hook off. */
static int new_worker(lua_State *L)
{
    Vm *vm = vm_of(L);
    vm->worker = lua_newthread(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &vm->worker);
    return 0;
}

static bool replace_worker(Vm *vm)
{
    vm->lenient = true;
    lua_pushcfunction(vm->main, new_worker);
    vm->halted |= lua_pcall(vm->main, 0, 0, 0) != LUA_OK;
    lua_settop(vm->main, 0);
    vm->lenient = false;
    return !vm->halted;
}

bool vm_init(Vm *vm, World *world, const ScriptHooks *hooks)
{
    *vm = (Vm){.world = world,
               .hooks = hooks,
               .hook_period = HOOK_PERIOD,
               .random = random_stream(world->seed, 0)};
    vm->main = lua_newstate(allocate, vm);
    if (!vm->main)
        return false;
    *(Vm **)lua_getextraspace(vm->main) = vm;
    lua_sethook(vm->main, hook, LUA_MASKCOUNT, HOOK_PERIOD);
    return replace_worker(vm);
}

static void open_account(Vm *vm, Enemy *enemy)
{
    if (vm->tick != vm->world->time)
        vm->tick_work = 0;
    vm->tick = vm->world->time;
    vm->enemy = enemy;
    vm->work = 0;
    vm->out_of_memory = false;
    vm->budget = vm->wasted < SUSPECT_WASTE ? CALL_BUDGET : SUSPECT_BUDGET;
    if (!enemy)
        vm->budget = LOAD_BUDGET;
    else if (vm->tick_work > TICK_BUDGET + TICK_BUDGET_EACH * vm->population)
        vm->budget = 0;
}

/* In the player's own locale, string.upper and %a could give other results than in a replay. */
static locale_t plain_locale(void)
{
    static locale_t plain;
    if (!plain)
        plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain;
}

bool vm_call(Vm *vm, Enemy *enemy, lua_CFunction job, void *argument, Error *error)
{
    open_account(vm, enemy);
    error->text[0] = '\0';
    vm->fault = error;
    vm->running = vm->worker;
    lua_pushcfunction(vm->worker, job);
    lua_pushlightuserdata(vm->worker, argument);
    int results;
    locale_t outside = uselocale(plain_locale());
    bool done = lua_resume(vm->worker, NULL, 1, &results) == LUA_OK;
    uselocale(outside);
    vm->running = NULL;
    vm->tick_work += vm->work;
    if (done) {
        lua_settop(vm->worker, 0);
    } else {
        if (!error->text[0])
            fault_describe(vm, vm->worker, error); /* which may run the script's __tostring */
        vm->wasted += lesser(vm->work, 2 * CALL_BUDGET);
        vm->halted |= vm->budget == 0 || vm->wasted >= 2 * SUSPECT_WASTE;
        replace_worker(vm);
    }
    vm->fault = NULL;
    vm->enemy = NULL;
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

void vm_run_chunk(lua_State *L, const char *name, const Text *text)
{
    Vm *vm = vm_of(L);
    Chunk chunk = {.name = arena_string(vm->world->arena, name), .text = *text};
    snprintf(chunk.label, sizeof chunk.label, "=%.36s.lua", name);
    if (vm->chunks.count)
        snprintf(strchr(chunk.label, '\0'), 14, "#%d", vm->chunks.count);
    ARENA_PUSH(vm->world->arena, vm->chunks, chunk);
    if (strlen(text->data) > VM_MAX_STRING / 2)
        VM_RAISE(L, "the script is too large (the limit is %d MB)", VM_MAX_STRING / 2 >> 20);
    if (luaL_loadbufferx(L, text->data, strlen(text->data), chunk.label, "t") != LUA_OK)
        lua_error(L);
    lua_call(L, 0, 0);
}
