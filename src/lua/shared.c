#include "lua/shared.h"

#include "lua/keys.h"
#include "lua/raise.h"

#include <math.h>

#define VIEW "shared"

#define DEEPEST 16
#define LEAST_SWEEP_BYTES (64 << 10)
#define COLLECTION_COST 100000

/* Vm.views is a weak table, from each view to its StoreTable and from the table's id to the view.
 */
static StoreTable *table_behind(lua_State *L, int index)
{
    const Vm *vm = vm_of(L);
    if (!vm->store || !lua_istable(L, index))
        return NULL;
    lua_rawgeti(L, LUA_REGISTRYINDEX, vm->views);
    lua_pushvalue(L, index < 0 ? index - 1 : index);
    lua_rawget(L, -2);
    StoreTable *table = lua_touserdata(L, -1);
    lua_pop(L, 2);
    return table;
}

bool shared_is_view(lua_State *L, int index)
{
    return table_behind(L, index) != NULL;
}

/* Makes the empty table on top the view. */
static void bind(lua_State *L, StoreTable *table)
{
    luaL_setmetatable(L, VIEW);
    lua_rawgeti(L, LUA_REGISTRYINDEX, vm_of(L)->views);
    lua_pushvalue(L, -2);
    lua_rawseti(L, -2, table->id);
    lua_pushvalue(L, -2);
    lua_pushlightuserdata(L, table);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

static void push_view(lua_State *L, StoreTable *table)
{
    Meter *meter = &vm_of(L)->meter;
    lua_rawgeti(L, LUA_REGISTRYINDEX, vm_of(L)->views);
    if (lua_rawgeti(L, -1, table->id) == LUA_TNIL) {
        double work =
            meter->work; /* whether an earlier view is still about is the collector's doing */
        lua_pop(L, 1);
        lua_newtable(L);
        bind(L, table);
        meter->work = work;
    }
    lua_replace(L, -2);
}

static double cost_of(Datum datum)
{
    return VM_CALL_COST + (datum.type == DATUM_STRING ? (double)datum.string.length / 4 : 0);
}

static void push_stored(lua_State *L, Datum datum)
{
    vm_charge(L, cost_of(datum));
    if (datum.type == DATUM_OTHER)
        push_view(L, datum.table);
    else
        datum_push(L, datum);
}

/* As in any table, 2.0 is the key 2. */
static Datum key_at(lua_State *L, int index)
{
    Datum key = datum_at(L, index);
    int is_whole = false;
    lua_Integer whole = key.type == DATUM_FLOAT ? lua_tointegerx(L, index, &is_whole) : 0;
    return is_whole ? (Datum){DATUM_INTEGER, .integer = whole} : key;
}

static bool is_key(Datum key)
{
    return key.type != DATUM_NIL && key.type != DATUM_OTHER &&
           !(key.type == DATUM_FLOAT && isnan(key.number));
}

/* Returns the entry, but for a table's place in the store. */
static StoreEntry check_entry(lua_State *L, int key, int value, int depth)
{
    StoreEntry entry = {key_at(L, key), datum_at(L, value)};
    Datum datum = entry.value;
    vm_charge(L, cost_of(entry.key) + cost_of(datum));
    if (!is_key(entry.key))
        VM_RAISE(L,
                 "a key in shared cannot be %s%s (use a number, a string, a boolean or a handle)",
                 lua_isnil(L, key) || lua_isnumber(L, key) ? "" : "a ",
                 lua_isnumber(L, key) ? "NaN" : luaL_typename(L, key));
    if (datum.type == DATUM_FLOAT && isnan(datum.number))
        VM_RAISE(L, "shared cannot hold NaN (was there a division by zero?)");
    if (datum.type != DATUM_OTHER || shared_is_view(L, value))
        return entry;
    if (!lua_istable(L, value) || lua_getmetatable(L, value))
        VM_RAISE(L, "shared cannot hold a %s (keep plain data there, and share code with require)",
                 lua_istable(L, value) ? "table with a metatable" : luaL_typename(L, value));
    if (depth == DEEPEST)
        VM_RAISE(L, "this table is nested too deeply for shared (does it contain itself?)");
    TABLE_EACH (L, value)
        check_entry(L, lua_gettop(L) - 1, lua_gettop(L), depth + 1);
    return entry;
}

/* The value as the store has it. A plain table, which has been checked, is moved there. */
static Datum adopt(lua_State *L, int index)
{
    Store *store = vm_of(L)->store;
    Datum datum = datum_at(L, index);
    if (datum.type != DATUM_OTHER || (datum.table = table_behind(L, index)))
        return datum;
    datum.table = store_add_table(store);
    TABLE_EACH (L, index) {
        store_set(store, datum.table, datum_at(L, -2), adopt(L, lua_gettop(L)));
        lua_pushvalue(L, -2);
        lua_pushnil(L);
        lua_rawset(L, index);
    }
    lua_pushvalue(L, index);
    bind(L, datum.table);
    lua_pop(L, 1);
    return datum;
}

static void sweep(Store *store, bool collect_first)
{
    LIST_EACH (Vm *, viewer, store->viewers) {
        lua_State *L = (*viewer)->main;
        if (collect_first)
            lua_gc(L, LUA_GCCOLLECT);
        lua_rawgeti(L, LUA_REGISTRYINDEX, (*viewer)->views);
        for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
            if (lua_islightuserdata(L, -1))
                store_mark(lua_touserdata(L, -1));
        lua_pop(L, 1);
    }
    store_sweep(store);
}

/* Only what can still be reached counts against the limit. */
static bool has_room(Vm *vm, size_t growth)
{
    Store *store = vm->store;
    if (store->bytes > 2 * store->bytes_after_sweep + LEAST_SWEEP_BYTES)
        sweep(store, false);
    if (store->bytes + growth > SHARED_MAX_BYTES) {
        vm->meter.work += COLLECTION_COST;
        sweep(store, true);
    }
    return store->bytes + growth <= SHARED_MAX_BYTES;
}

/* The metatable is hidden, so argument 1 of a metamethod is always a view. */
static int view_write(lua_State *L)
{
    Vm *vm = vm_of(L);
    if (vm->read_only)
        VM_RAISE(L, "shared can only be read here");
    StoreEntry entry = check_entry(L, 2, 3, 0);
    StoreTable *table = table_behind(L, 1);
    bool is_table = entry.value.type == DATUM_OTHER;
    Datum value = is_table ? adopt(L, 3) : entry.value;
    size_t growth = store_growth(table, entry.key, value);
    if ((growth || is_table) && !has_room(vm, growth))
        VM_RAISE(L, "shared is full (the limit is %d MB: set what is no longer needed to nil)",
                 SHARED_MAX_BYTES >> 20);
    vm_charge(L, store_set(vm->store, table, entry.key, value) / 4.0);
    return 0;
}

static int view_read(lua_State *L)
{
    Datum key = key_at(L, 2);
    vm_charge(L, cost_of(key));
    push_stored(L, is_key(key) ? store_get(table_behind(L, 1), key) : (Datum){.type = DATUM_NIL});
    return 1;
}

static int view_length(lua_State *L)
{
    vm_charge(L, 2 * VM_CALL_COST);
    lua_pushinteger(L, store_length(table_behind(L, 1)));
    return 1;
}

int shared_next(lua_State *L)
{
    const StoreTable *table = table_behind(L, 1);
    luaL_argexpected(L, table, 1, "a table of shared");
    Datum after = key_at(L, 2);
    int index = store_seek(table, after);
    index +=
        index < table->entries.count && datum_compare(table->entries.items[index].key, after) == 0;
    if (index == table->entries.count) {
        lua_pushnil(L);
        return 1;
    }
    push_stored(L, table->entries.items[index].key);
    push_stored(L, table->entries.items[index].value);
    return 2;
}

static int view_pairs(lua_State *L)
{
    lua_pushcfunction(L, shared_next);
    lua_pushvalue(L, 1);
    return 2;
}

static void push_plain(lua_State *L, Datum datum, int depth)
{
    if (datum.type != DATUM_OTHER) {
        push_stored(L, datum);
        return;
    }
    if (depth == DEEPEST)
        VM_RAISE(L, "this table is nested too deeply to copy (does it contain itself?)");
    vm_charge(L, VM_CALL_COST);
    luaL_checkstack(L, 6, NULL);
    lua_newtable(L);
    LIST_EACH (const StoreEntry, entry, datum.table->entries) {
        push_stored(L, entry->key);
        push_plain(L, entry->value, depth + 1);
        lua_rawset(L, -3);
    }
}

void shared_flatten(lua_State *L, int index)
{
    /* Options are flattened in every tick, and few have even a metatable. */
    if (!lua_getmetatable(L, index))
        return;
    lua_pop(L, 1);
    StoreTable *table = table_behind(L, index);
    if (table) {
        push_plain(L, (Datum){DATUM_OTHER, .table = table}, 0);
        lua_replace(L, index < 0 ? index - 1 : index);
    }
}

void shared_open(lua_State *L, Store *store)
{
    static const luaL_Reg METAMETHODS[] = {{"__index", view_read},
                                           {"__newindex", view_write},
                                           {"__len", view_length},
                                           {"__pairs", view_pairs},
                                           {0}};
    Vm *vm = vm_of(L);
    hidden_type_define(L, VIEW, METAMETHODS, 0);
    lua_newtable(L);
    lua_createtable(L, 0, 1);
    lua_pushliteral(L, "kv");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
    vm->views = luaL_ref(L, LUA_REGISTRYINDEX);
    vm->store = store;
    ARENA_PUSH(store->arena, store->viewers, vm);
}

void shared_push_root(lua_State *L)
{
    push_view(L, vm_of(L)->store->root);
}
