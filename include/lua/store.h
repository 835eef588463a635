/* Tables of plain data that belong to no VM, so that all of them can read and write the same ones.
 *
 * A table keeps its entries in the order of datum_compare. It lives for as long as the root, or
 * whatever store_mark is told of, leads to it. */
#ifndef GULCH_LUA_STORE_H
#define GULCH_LUA_STORE_H

#include "lua/datum.h"

typedef struct {
    Datum key, value;
} StoreEntry;

typedef struct StoreTable {
    lua_Integer id; /* the same in every run */
    LIST(StoreEntry) entries;
    bool marked;
} StoreTable;

typedef struct Store {
    Arena *arena;
    StoreTable *root;
    LIST(StoreTable *) tables;
    lua_Integer last_id;
    size_t bytes, bytes_after_sweep; /* as counted on any machine */
    uint64_t hash; /* of every entry, with the id of its table; sweeping leaves it alone */
    LIST(Vm *) viewers;
} Store;

void store_init(Store *store, Arena *arena);
StoreTable *store_add_table(Store *store);

/* The index of the first entry whose key is not less than this one. */
int store_seek(const StoreTable *table, Datum key);
Datum store_get(const StoreTable *table, Datum key);

/* By how many bytes store_set would make the store grow, or 0. */
size_t store_growth(const StoreTable *table, Datum key, Datum value);

/* Copies strings. A nil removes the entry. Returns how many entries it had to move. */
int store_set(Store *store, StoreTable *table, Datum key, Datum value);

/* The greatest n for which the keys from 1 to n are all there. */
lua_Integer store_length(const StoreTable *table);

/* Marking keeps a table, and all that it leads to, through the next sweep. */
void store_mark(StoreTable *table);
void store_sweep(Store *store);

#endif
