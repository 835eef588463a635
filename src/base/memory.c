#include "base/memory.h"

#include <stdio.h>
#include <string.h>

void memory_exhausted(void)
{
    fputs("gulch: out of memory\n", stderr);
    abort();
}

static void *checked(void *block)
{
    if (!block)
        memory_exhausted();
    return block;
}

void *memory_zeroed(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *block, size_t size)
{
    return checked(realloc(block, size ? size : 1));
}

char *memory_string(const char *string)
{
    return checked(strdup(string));
}

void *memory_grow(void *items, int count, int *capacity, size_t size)
{
    if (items && count < *capacity)
        return items;
    *capacity = count < 8 ? 8 : 2 * count;
    return memory_resize(items, (size_t)*capacity * size);
}
