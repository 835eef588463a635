#include "base/heap.h"

#include <stdbool.h>

static bool before(HeapEntry a, HeapEntry b)
{
    return a.priority < b.priority || (a.priority == b.priority && a.item < b.item);
}

void heap_push(Heap *heap, float priority, int item)
{
    HeapEntry entry = {priority, item};
    int hole = heap->count;
    LIST_PUSH(*heap, entry);
    for (; hole > 0 && before(entry, heap->items[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap->items[hole] = heap->items[(hole - 1) / 2];
    heap->items[hole] = entry;
}

HeapEntry heap_pop(Heap *heap)
{
    HeapEntry first = heap->items[0], last = heap->items[--heap->count];
    int hole = 0;
    for (int child = 1; child < heap->count; child = 2 * hole + 1) {
        if (child + 1 < heap->count && before(heap->items[child + 1], heap->items[child]))
            child++;
        if (!before(heap->items[child], last))
            break;
        heap->items[hole] = heap->items[child];
        hole = child;
    }
    heap->items[hole] = last;
    return first;
}
