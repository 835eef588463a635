#include "base/arena.h"

#include "base/memory.h"

#include <string.h>
#include <sys/mman.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED 1
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define SANITIZED 1
#endif

#ifdef SANITIZED
#include <sanitizer/asan_interface.h>
#else
#define SANITIZED 0
#define ASAN_POISON_MEMORY_REGION(block, size) ((void)(block), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(block, size) ((void)(block), (void)(size))
#endif

#ifndef MAP_NORESERVE
#define MAP_NORESERVE 0
#endif

/* Blocks come in classes: every 16 bytes up to 128, then four sizes to each doubling. A freed block
 * waits in its class for the next request, so a steady world stops growing. */
enum { GRAIN = 16, EVEN_CLASSES = 8, CLASS_COUNT = 104 };
enum { MOST_RESERVED = 1 << 29, LEAST_RESERVED = 1 << 24, SMALL_PAGED = 2 << 20 };

typedef struct FreeBlock {
    struct FreeBlock *next;
} FreeBlock;

struct Arena {
    _Alignas(GRAIN) size_t reserved;
    size_t used;
    FreeBlock *free[CLASS_COUNT];
};

static size_t class_size(int class)
{
    if (class < EVEN_CLASSES)
        return (size_t)(class + 1) * GRAIN;
    class -= EVEN_CLASSES;
    return (size_t)(5 + class % 4) << (5 + class / 4);
}

static int class_of(size_t size)
{
    if (size <= (size_t)EVEN_CLASSES * GRAIN)
        return size ? (int)((size - 1) / GRAIN) : 0;
    int doublings = 0;
    size_t quarters = (size - 1) >> 5;
    for (; quarters >= 8; quarters >>= 1)
        doublings++;
    return EVEN_CLASSES + 4 * doublings + (int)quarters - 4;
}

/* A crowd outgrows the processor's cache of page addresses. An ordinary world fits in the first
 * part, and so is spared the 2 MB that a huge page takes at once. */
static void prefer_huge_pages(Arena *arena)
{
#ifdef MADV_HUGEPAGE
    madvise((char *)arena + SMALL_PAGED, arena->reserved - SMALL_PAGED, MADV_HUGEPAGE);
#else
    (void)arena;
#endif
}

Arena *arena_create(void)
{
    /* Untouched pages cost nothing, but a host may limit address space. */
    for (size_t size = MOST_RESERVED; size >= LEAST_RESERVED; size /= 2) {
        Arena *arena = mmap(NULL, size, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (arena != MAP_FAILED) {
            *arena = (Arena){.reserved = size, .used = sizeof *arena};
            prefer_huge_pages(arena);
            return arena;
        }
    }
    memory_exhausted();
}

void arena_destroy(Arena *arena)
{
    ASAN_UNPOISON_MEMORY_REGION(arena, arena->used);
    munmap(arena, arena->reserved);
}

static void *take(Arena *arena, size_t size, size_t limit)
{
    if (size > limit)
        return NULL;
    int class = class_of(size);
    FreeBlock *block = arena->free[class];
    if (block) {
        ASAN_UNPOISON_MEMORY_REGION(block, class_size(class));
        arena->free[class] = block->next;
        return block;
    }
    if (arena->used + class_size(class) > limit)
        return NULL;
    void *fresh = (char *)arena + arena->used;
    arena->used += class_size(class);
    return fresh;
}

void arena_free(Arena *arena, void *block, size_t size)
{
    if (!block)
        return;
    int class = class_of(size);
    ((FreeBlock *)block)->next = arena->free[class];
    arena->free[class] = block;
    ASAN_POISON_MEMORY_REGION(block, class_size(class));
}

void *arena_try_resize(Arena *arena, void *block, size_t old_size, size_t size)
{
    if (block && class_of(size) == class_of(old_size))
        return block;
    void *moved = take(arena, size, arena->reserved / 4 * 3);
    if (moved && block) {
        memcpy(moved, block, size < old_size ? size : old_size);
        arena_free(arena, block, old_size);
    }
    return moved;
}

void *arena_alloc(Arena *arena, size_t size)
{
    void *block = take(arena, size, arena->reserved);
    if (!block)
        memory_exhausted();
    return memset(block, 0, size);
}

char *arena_string(Arena *arena, const char *string)
{
    size_t size = strlen(string) + 1;
    return memcpy(arena_alloc(arena, size), string, size);
}

void *arena_grow(Arena *arena, void *items, int count, int *capacity, size_t size)
{
    if (items && count < *capacity)
        return items;
    size_t old_size = (size_t)*capacity * size;
    *capacity = count < 4 ? 4 : 2 * count;
    void *moved = arena_alloc(arena, (size_t)*capacity * size);
    if (items)
        memcpy(moved, items, old_size);
    arena_free(arena, items, old_size);
    return moved;
}

size_t arena_used(const Arena *arena)
{
    return arena->used;
}

/* Copying lifts the sanitizer's marks from free blocks; this puts them back. */
static void poison_free_blocks(Arena *arena)
{
    for (int class = 0; SANITIZED && class < CLASS_COUNT; class ++) {
        for (FreeBlock *block = arena->free[class], *next; block; block = next) {
            next = block->next;
            ASAN_POISON_MEMORY_REGION(block, class_size(class));
        }
    }
}

void arena_save(Arena *arena, Snapshot *snapshot)
{
    if (snapshot->capacity < arena->used) {
        free(snapshot->bytes);
        snapshot->bytes = memory_resize(NULL, arena->used);
        snapshot->capacity = arena->used;
    }
    snapshot->size = arena->used;
    ASAN_UNPOISON_MEMORY_REGION(arena, arena->used);
    memcpy(snapshot->bytes, arena, arena->used);
    poison_free_blocks(arena);
}

void arena_restore(Arena *arena, const Snapshot *snapshot)
{
    ASAN_UNPOISON_MEMORY_REGION(arena, arena->used);
    memcpy(arena, snapshot->bytes, snapshot->size);
    poison_free_blocks(arena);
}

void snapshot_free(Snapshot *snapshot)
{
    free(snapshot->bytes);
    *snapshot = (Snapshot){0};
}
