/* A hash table from 64-bit keys to ints. Zeroed to start. */
#ifndef GULCH_BASE_TABLE_H
#define GULCH_BASE_TABLE_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    struct TableSlot *slots;
    size_t count, capacity;
} Table;

/* The key's value, which is 0 when the key is new. The pointer lasts until the next call. */
int *table_at(Table *table, uint64_t key);

/* The key's value, or 0. It does not add the key. */
int table_get(const Table *table, uint64_t key);

size_t table_bytes(const Table *table);
void table_free(Table *table);

#endif
