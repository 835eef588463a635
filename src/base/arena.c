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

/* Blocks come in classes: every 16 bytes up to 128, then four sizes to each doubling. A freed block
 * waits in its class for the next request, so a steady world stops growing. */
enum { GRAIN = 16, EVEN_CLASSES = 8, CLASS_COUNT = 104 };
enum { MOST_USED = 1 << 29, MOST_FOR_SCRIPTS = MOST_USED / 4 * 3 };

/* They are cut from segments, each twice the size of the last and mapped when first needed. */
enum { FIRST_SEGMENT = 2 << 20, SEGMENTS = 9, SNAPSHOT_GRAIN = 64 << 10 };

typedef struct FreeBlock {
    struct FreeBlock *next;
} FreeBlock;

/* A snapshot is this, and then the filled part of each segment. */
typedef struct {
    size_t used, filled[SEGMENTS];
    FreeBlock *free[CLASS_COUNT];
} SnapshotHeader;

struct Arena {
    SnapshotHeader header;
    char *segments[SEGMENTS];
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

static size_t segment_size(int segment)
{
    return (size_t)FIRST_SEGMENT << segment;
}

/* A crowd outgrows the processor's cache of page addresses. An ordinary world fits in the first
 * segment, and so is spared the 2 MB that a huge page takes at once. */
static char *map_segment(int segment)
{
    char *pages = memory_map(segment_size(segment));
#ifdef MADV_HUGEPAGE
    if (segment > 0)
        madvise(pages, segment_size(segment), MADV_HUGEPAGE);
#endif
    return pages;
}

Arena *arena_create(void)
{
    Arena *arena = memory_zeroed(1, sizeof *arena);
    arena->header.used = sizeof arena->header;
    return arena;
}

static void unpoison(Arena *arena)
{
    for (int i = 0; i < SEGMENTS; i++)
        ASAN_UNPOISON_MEMORY_REGION(arena->segments[i], arena->header.filled[i]);
}

void arena_destroy(Arena *arena)
{
    unpoison(arena);
    for (int i = 0; i < SEGMENTS; i++)
        memory_unmap(arena->segments[i], segment_size(i));
    free(arena);
}

static void *cut_fresh(Arena *arena, size_t size)
{
    SnapshotHeader *header = &arena->header;
    for (int i = 0; i < SEGMENTS; i++) {
        if (size > segment_size(i) - header->filled[i])
            continue;
        if (!arena->segments[i])
            arena->segments[i] = map_segment(i);
        header->used += size;
        header->filled[i] += size;
        return arena->segments[i] + header->filled[i] - size;
    }
    return NULL;
}

static void *take(Arena *arena, size_t size, size_t limit)
{
    if (size > limit)
        return NULL;
    int class = class_of(size);
    FreeBlock *block = arena->header.free[class];
    if (block) {
        ASAN_UNPOISON_MEMORY_REGION(block, class_size(class));
        arena->header.free[class] = block->next;
        return block;
    }
    return arena_used(arena) + class_size(class) > limit ? NULL
                                                         : cut_fresh(arena, class_size(class));
}

void arena_free(Arena *arena, void *block, size_t size)
{
    if (!block)
        return;
    int class = class_of(size);
    ((FreeBlock *)block)->next = arena->header.free[class];
    arena->header.free[class] = block;
    ASAN_POISON_MEMORY_REGION(block, class_size(class));
}

void *arena_try_resize(Arena *arena, void *block, size_t old_size, size_t size)
{
    if (block && class_of(size) == class_of(old_size))
        return block;
    void *moved = take(arena, size, MOST_FOR_SCRIPTS);
    if (moved && block) {
        memcpy(moved, block, size < old_size ? size : old_size);
        arena_free(arena, block, old_size);
    }
    return moved;
}

void *arena_alloc(Arena *arena, size_t size)
{
    void *block = take(arena, size, MOST_USED);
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
    return arena->header.used;
}

size_t arena_snapshot_capacity(const Arena *arena)
{
    return (arena_used(arena) + SNAPSHOT_GRAIN - 1) / SNAPSHOT_GRAIN * SNAPSHOT_GRAIN;
}

/* Copying lifts the sanitizer's marks from free blocks; this puts them back. */
static void poison_free_blocks(Arena *arena)
{
    for (int class = 0; SANITIZED && class < CLASS_COUNT; class ++) {
        for (FreeBlock *block = arena->header.free[class], *next; block; block = next) {
            next = block->next;
            ASAN_POISON_MEMORY_REGION(block, class_size(class));
        }
    }
}

void arena_save(Arena *arena, Snapshot *snapshot)
{
    const SnapshotHeader *header = &arena->header;
    if (snapshot->capacity < header->used) {
        snapshot_free(snapshot);
        snapshot->bytes = memory_map(arena_snapshot_capacity(arena));
        snapshot->capacity = arena_snapshot_capacity(arena);
    }
    snapshot->size = header->used;
    unpoison(arena);
    char *next = (char *)memcpy(snapshot->bytes, header, sizeof *header) + sizeof *header;
    for (int i = 0; i < SEGMENTS; next += header->filled[i++])
        if (header->filled[i])
            memcpy(next, arena->segments[i], header->filled[i]);
    poison_free_blocks(arena);
}

void arena_restore(Arena *arena, const Snapshot *snapshot)
{
    unpoison(arena);
    const SnapshotHeader *header = memcpy(&arena->header, snapshot->bytes, sizeof *header);
    const char *next = (const char *)snapshot->bytes + sizeof *header;
    for (int i = 0; i < SEGMENTS; next += header->filled[i++])
        if (header->filled[i])
            memcpy(arena->segments[i], next, header->filled[i]);
    poison_free_blocks(arena);
}

void snapshot_free(Snapshot *snapshot)
{
    memory_unmap(snapshot->bytes, snapshot->capacity);
    *snapshot = (Snapshot){0};
}
