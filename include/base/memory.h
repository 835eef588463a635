/* Heap allocation that never returns NULL, and growable lists.
 *
 * Every input has a stated limit, so running out of memory is the machine's fault and aborts. */
#ifndef GULCH_BASE_MEMORY_H
#define GULCH_BASE_MEMORY_H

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

_Noreturn void memory_exhausted(void);
void *memory_zeroed(size_t count, size_t size);
void *memory_resize(void *block, size_t size);
char *memory_string(const char *string);

/* Makes room for one more than `count` items. */
void *memory_grow(void *items, int count, int *capacity, size_t size);

#endif
