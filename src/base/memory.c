#include "base/memory.h"

#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

#ifndef MAP_NORESERVE
#define MAP_NORESERVE 0
#endif

/* SLACK is kept free, and is looked for each time that STRIDE has been taken from the heap. */
enum { SLACK = 2 << 20, STRIDE = 128 << 10 };

static Spare *spares;
static jmp_buf *attempt;
static void (*rescue_terminal)(void);

void memory_set_rescue(void (*rescue)(void))
{
    rescue_terminal = rescue;
}

void memory_exhausted(void)
{
    if (attempt)
        longjmp(*attempt, 1);
    if (rescue_terminal)
        rescue_terminal();
    fputs("gulch: out of memory (allow more, as with ulimit -v)\n", stderr);
    exit(EXIT_FAILURE);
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

static bool has_room(size_t size, size_t slack)
{
    void *pages = size < SIZE_MAX - slack ? map(size + slack) : NULL;
    memory_unmap(pages, size + slack);
    return pages != NULL;
}

/* With twice the slack, so that it is not asked back at once. */
bool memory_can_spare(size_t size)
{
    return has_room(size, 2 * (size_t)SLACK);
}

void memory_offer(Spare *spare)
{
    spare->next = spares;
    spares = spare;
}

void memory_withdraw(Spare *spare)
{
    Spare **link = &spares;
    while (*link && *link != spare)
        link = &(*link)->next;
    if (*link)
        *link = spare->next;
}

static bool release_any(void)
{
    for (const Spare *spare = spares; spare; spare = spare->next)
        if (spare->release(spare->context))
            return true;
    return false;
}

static void make_room(size_t size)
{
    while (!has_room(size, SLACK))
        if (attempt || !release_any())
            memory_exhausted();
}

static void make_room_in_heap(size_t size)
{
    static size_t until_next_look;
    if (size >= until_next_look) {
        make_room(size);
        until_next_look = STRIDE;
    } else {
        until_next_look -= size;
    }
}

bool memory_attempt(void (*work)(void *context), void *context)
{
    jmp_buf escape, *outer = attempt;
    if (setjmp(escape)) {
        attempt = outer;
        return false;
    }
    attempt = &escape;
    work(context);
    attempt = outer;
    return true;
}

static void *checked(void *block)
{
    if (!block)
        memory_exhausted();
    return block;
}

void *memory_map(size_t size)
{
    make_room(size);
    return checked(map(size));
}

void *memory_zeroed(size_t count, size_t size)
{
    make_room_in_heap(count * size);
    return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *block, size_t size)
{
    make_room_in_heap(size);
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
