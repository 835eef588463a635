#include "lua/store.h"

#include <string.h>

enum { TABLE_BYTES = 64, ENTRY_BYTES = 48, LEAST_CAPACITY = 4 };

StoreTable *store_add_table(Store *store)
{
    StoreTable *table = arena_alloc(store->arena, sizeof *table);
    table->id = ++store->last_id;
    store->bytes += TABLE_BYTES;
    return ARENA_PUSH(store->arena, store->tables, table);
}

void store_init(Store *store, Arena *arena)
{
    *store = (Store){.arena = arena};
    store->root = store_add_table(store);
}

static bool holds(const StoreTable *table, int index, Datum key)
{
    return index < table->entries.count && datum_compare(table->entries.items[index].key, key) == 0;
}

int store_seek(const StoreTable *table, Datum key)
{
    int low = 0, high = table->entries.count;
    /* In a list, or a table by enemies' ids, the key says where it is. */
    if (key.type == DATUM_INTEGER && key.integer >= 1 && key.integer <= high &&
        holds(table, (int)key.integer - 1, key))
        return (int)key.integer - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (datum_compare(table->entries.items[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Datum store_get(const StoreTable *table, Datum key)
{
    int index = store_seek(table, key);
    return holds(table, index, key) ? table->entries.items[index].value
                                    : (Datum){.type = DATUM_NIL};
}

static uint64_t hash_datum(uint64_t hash, Datum datum)
{
    hash = hash_word(hash, datum.type);
    switch (datum.type) {
    case DATUM_FLOAT: return hash_number(hash, datum.number);
    case DATUM_HANDLE: return hash_int(hash, datum.handle.id);
    case DATUM_OTHER: return hash_int(hash, datum.table->id);
    case DATUM_STRING:
        for (size_t i = 0; i < datum.string.length; i++)
            hash = hash_word(hash, (unsigned char)datum.string.bytes[i]);
        return hash;
    default: return hash_int(hash, datum.integer);
    }
}

/* With XOR, the same call puts an entry into the hash and takes it out. */
static void toggle_hash(Store *store, uint64_t place, Datum value)
{
    store->hash ^= value.type == DATUM_NIL ? 0 : hash_datum(place, value);
}

static size_t bytes_of(Datum datum)
{
    return datum.type == DATUM_STRING ? datum.string.length : 0;
}

size_t store_growth(const StoreTable *table, Datum key, Datum value)
{
    Datum old = store_get(table, key);
    if (old.type == DATUM_NIL && value.type != DATUM_NIL)
        return ENTRY_BYTES + bytes_of(key) + bytes_of(value);
    return bytes_of(value) > bytes_of(old) ? bytes_of(value) - bytes_of(old) : 0;
}

static Datum keep(Store *store, Datum datum)
{
    if (datum.type == DATUM_STRING) {
        datum.string.bytes = memcpy(arena_alloc(store->arena, datum.string.length),
                                    datum.string.bytes, datum.string.length);
        store->bytes += datum.string.length;
    }
    return datum;
}

static void release(Store *store, Datum datum)
{
    if (datum.type == DATUM_STRING) {
        arena_free(store->arena, (char *)datum.string.bytes, datum.string.length);
        store->bytes -= datum.string.length;
    }
}

static void release_entry(Store *store, StoreEntry entry)
{
    release(store, entry.key);
    release(store, entry.value);
    store->bytes -= ENTRY_BYTES;
}

/* Only entries count against a limit, so a table must not keep the room of those that it lost. */
static void shrink(Store *store, StoreTable *table)
{
    int capacity = table->entries.capacity;
    if (capacity <= LEAST_CAPACITY || table->entries.count > capacity / 4)
        return;
    size_t size = (size_t)capacity * sizeof(StoreEntry);
    StoreEntry *old = table->entries.items;
    table->entries.items = memcpy(arena_alloc(store->arena, size / 2), old, size / 2);
    table->entries.capacity = capacity / 2;
    arena_free(store->arena, old, size);
}

/* These two return how many entries they moved. */
static int insert_key(Store *store, StoreTable *table, int index, Datum key)
{
    int later = table->entries.count - index;
    ARENA_PUSH(store->arena, table->entries, (StoreEntry){0});
    StoreEntry *entry = &table->entries.items[index];
    memmove(entry + 1, entry, (size_t)later * sizeof *entry);
    *entry = (StoreEntry){.key = keep(store, key)};
    store->bytes += ENTRY_BYTES;
    return later;
}

static int remove_key(Store *store, StoreTable *table, int index)
{
    int later = --table->entries.count - index;
    StoreEntry *entry = &table->entries.items[index];
    release_entry(store, *entry);
    memmove(entry, entry + 1, (size_t)later * sizeof *entry);
    shrink(store, table);
    return later;
}

int store_set(Store *store, StoreTable *table, Datum key, Datum value)
{
    int index = store_seek(table, key), moved = 0;
    if (!holds(table, index, key)) {
        if (value.type == DATUM_NIL)
            return 0;
        moved = insert_key(store, table, index, key);
    }
    StoreEntry *entry = &table->entries.items[index];
    uint64_t place = hash_datum(hash_int(0, table->id), key);
    toggle_hash(store, place, entry->value);
    toggle_hash(store, place, value);
    release(store, entry->value);
    entry->value = keep(store, value);
    return value.type == DATUM_NIL ? remove_key(store, table, index) : moved;
}

lua_Integer store_length(const StoreTable *table)
{
    /* The keys are sorted, so n is the nth from 1 on only if none before it is missing. */
    lua_Integer low = 0, high = table->entries.count;
    int first = store_seek(table, (Datum){DATUM_INTEGER, .integer = 1});
    while (low < high) {
        Datum middle = {DATUM_INTEGER, .integer = (low + high + 1) / 2};
        int index = store_seek(table, middle);
        if (holds(table, index, middle) && index - first + 1 >= middle.integer)
            low = middle.integer;
        else
            high = middle.integer - 1;
    }
    return low;
}

/* With a list of its own, because a chain of tables can be longer than the stack is deep. */
void store_mark(StoreTable *table)
{
    LIST(StoreTable *) waiting = {0};
    LIST_PUSH(waiting, table);
    while (waiting.count) {
        table = waiting.items[--waiting.count];
        if (table->marked)
            continue;
        table->marked = true;
        LIST_EACH (const StoreEntry, entry, table->entries)
            if (entry->value.type == DATUM_OTHER)
                LIST_PUSH(waiting, entry->value.table);
    }
    LIST_FREE(waiting);
}

static void free_table(Store *store, StoreTable *table)
{
    LIST_EACH (const StoreEntry, entry, table->entries)
        release_entry(store, *entry);
    arena_free(store->arena, table->entries.items,
               (size_t)table->entries.capacity * sizeof(StoreEntry));
    arena_free(store->arena, table, sizeof *table);
    store->bytes -= TABLE_BYTES;
}

void store_sweep(Store *store)
{
    int kept = 0;
    store_mark(store->root);
    LIST_EACH (StoreTable *, each, store->tables) {
        StoreTable *table = *each;
        if (table->marked) {
            table->marked = false;
            store->tables.items[kept++] = table;
        } else {
            free_table(store, table);
        }
    }
    store->tables.count = kept;
    store->bytes_after_sweep = store->bytes;
}
