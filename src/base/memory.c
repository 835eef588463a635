#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

#ifndef MAP_NORESERVE
#define MAP_NORESERVE 0
#endif

/* SLACK is kept free, and is looked for each time that STRIDE has been taken from the heap. */
enum { SLACK = 2 << 20, STRIDE = 128 << 10 };

static void (*rescue_terminal)(void);

void memory_set_rescue(void (*rescue)(void))
{
    rescue_terminal = rescue;
}

void fatal_error(const char *message)
{
    if (rescue_terminal)
        rescue_terminal();
    fprintf(stderr, "gulch: %s\n", message);
    exit(EXIT_FAILURE);
}

void memory_exhausted(void)
{
    fatal_error("out of memory (allow more, as with ulimit -v)");
}

static void *map(size_t size)
{
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

void memory_unmap(void *pages, size_t size)
{
    if (pages)
        munmap(pages, size);
}

static void require_room(size_t size)
{
    void *pages = size < SIZE_MAX - SLACK ? map(size + SLACK) : NULL;
    if (!pages)
        memory_exhausted();
    memory_unmap(pages, size + SLACK);
}

static void require_room_in_heap(size_t size)
{
    static size_t until_next_look;
    if (size >= until_next_look) {
        require_room(size);
        until_next_look = STRIDE;
    } else {
        until_next_look -= size;
    }
}

static void *checked(void *block)
{
    if (!block)
        memory_exhausted();
    return block;
}

void *memory_map(size_t size)
{
    require_room(size);
    return checked(map(size));
}

void *memory_zeroed(size_t count, size_t size)
{
    require_room_in_heap(count * size);
    return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *block, size_t size)
{
    require_room_in_heap(size);
    return checked(realloc(block, size ? size : 1));
}

char *memory_string(const char *string)
{
    size_t size = strlen(string) + 1;
    return memcpy(memory_resize(NULL, size), string, size);
}

void *memory_grow(void *items, int count, int *capacity, size_t size)
{
    if (items && count < *capacity)
        return items;
    *capacity = count < 8 ? 8 : 2 * count;
    return memory_resize(items, (size_t)*capacity * size);
}
