/* The memory that holds a whole world, the allocator's own state included.
 *
 * Nothing in it ever moves, so a copy of its used part is a snapshot: put the bytes back and every
 * pointer in them is right again. A snapshot fits only the arena that it was taken from. It takes
 * address space as it grows, and what it grants never depends on how much the host has. */
#ifndef GULCH_BASE_ARENA_H
#define GULCH_BASE_ARENA_H

#include <stddef.h>

typedef struct Arena Arena;

/* Zeroed to start. Saving into it again reuses its memory. */
typedef struct {
    void *bytes;
    size_t size, capacity;
} Snapshot;

Arena *arena_create(void);
void arena_destroy(Arena *arena);

/* Like realloc, but the caller remembers sizes. Returns NULL, with the block unharmed, once most of
 * the arena is used: scripts allocate this way, and the rest is kept for the engine. */
void *arena_try_resize(Arena *arena, void *block, size_t old_size, size_t size);

/* Zeroed memory for the engine; never NULL. */
void *arena_alloc(Arena *arena, size_t size);
char *arena_string(Arena *arena, const char *string);
void arena_free(Arena *arena, void *block, size_t size);

/* LIST_PUSH for a list that lives in the arena. */
#define ARENA_PUSH(arena, list, ...)                                                               \
    ((list).items =                                                                                \
         arena_grow(arena, (list).items, (list).count, &(list).capacity, sizeof *(list).items),    \
     (list).items[(list).count++] = (__VA_ARGS__))
void *arena_grow(Arena *arena, void *items, int count, int *capacity, size_t size);

/* The size of a snapshot. */
size_t arena_used(const Arena *arena);

/* The memory that a new snapshot would take. */
size_t arena_snapshot_capacity(const Arena *arena);

void arena_save(Arena *arena, Snapshot *snapshot);
void arena_restore(Arena *arena, const Snapshot *snapshot);
void snapshot_free(Snapshot *snapshot);

#endif
