/* A priority queue of ints. Equal priorities leave in order of item, so searches are repeatable. */
#ifndef GULCH_BASE_HEAP_H
#define GULCH_BASE_HEAP_H

#include "base/memory.h"

typedef struct {
    float priority;
    int item;
} HeapEntry;

/* Zeroed to start; freed with LIST_FREE. */
typedef LIST(HeapEntry) Heap;

void heap_push(Heap *heap, float priority, int item);

/* Takes the lowest priority from a heap that is not empty. */
HeapEntry heap_pop(Heap *heap);

#endif
