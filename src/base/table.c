#include "base/table.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdbool.h>

typedef struct TableSlot {
    uint64_t key;
    int value;
    bool used;
} Slot;

static Slot *probe(const Table *table, uint64_t key)
{
    size_t mask = table->capacity - 1, index = (size_t)hash_word(0, key) & mask;
    while (table->slots[index].used && table->slots[index].key != key)
        index = (index + 1) & mask;
    return &table->slots[index];
}

static void grow(Table *table)
{
    Table old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : 64;
    table->slots = memory_zeroed(table->capacity, sizeof(Slot));
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].used)
            *probe(table, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

int *table_at(Table *table, uint64_t key)
{
    if (2 * table->count >= table->capacity)
        grow(table);
    Slot *slot = probe(table, key);
    if (!slot->used) {
        *slot = (Slot){key, 0, true};
        table->count++;
    }
    return &slot->value;
}

int table_get(const Table *table, uint64_t key)
{
    return table->capacity ? probe(table, key)->value : 0;
}

size_t table_bytes(const Table *table)
{
    return table->capacity * sizeof(Slot);
}

void table_free(Table *table)
{
    free(table->slots);
    *table = (Table){0};
}
