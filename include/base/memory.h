/* Allocation that never returns NULL, and growable lists.
 *
 * A host may limit the address space. Near the limit the program ends with a message and status 1.
 * It ends a little early, so that the stack and other libraries, which take memory without asking
 * here, never find that there is none. Caches keep to fixed budgets, whatever the limit. */
#ifndef GULCH_BASE_MEMORY_H
#define GULCH_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A list is zeroed to start, and owns `items`. Pushing may move them. */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }
#define LIST_PUSH(list, ...)                                                                       \
    ((list).items =                                                                                \
         memory_grow((list).items, (list).count, &(list).capacity, sizeof *(list).items),          \
     (list).items[(list).count++] = (__VA_ARGS__))
#define LIST_EACH(Type, item, list)                                                                \
    for (Type *item = (list).items; item && item < (list).items + (list).count; item++)
#define LIST_LAST(list) ((list).items[(list).count - 1])
#define LIST_FREE(list)                                                                            \
    (free((list).items), (list).items = NULL, (list).count = (list).capacity = 0)

void *memory_zeroed(size_t count, size_t size);
void *memory_resize(void *block, size_t size);
char *memory_string(const char *string);

/* Makes room for one more than `count` items. */
void *memory_grow(void *items, int count, int *capacity, size_t size);

/* Zeroed pages. Unlike a block of the heap, they go back to the system whole. */
void *memory_map(size_t size);
void memory_unmap(void *pages, size_t size);

/* `rescue` runs before the last message, so that it can give the terminal back. */
void memory_set_rescue(void (*rescue)(void));

/* These end the program with a message and status 1. */
_Noreturn void fatal_error(const char *message);
_Noreturn void memory_exhausted(void);

#endif
