#include "lua/seed.h"

#include <string.h>

/* How the global state begins in every release of Lua 5.4. It lies in the first block. */
typedef struct {
    lua_Alloc allocate;
    void *context;
    ptrdiff_t byte_counts[4];
    void *strings;
    int string_counts[2];
    struct {
        union {
            lua_Integer integer;
            lua_Number number;
        } value;
        unsigned char type;
    } registry, nil;
    unsigned seed;
} GlobalHead;

typedef struct {
    lua_Alloc allocate;
    void *context;
    unsigned seed;
    char *first_block; /* until the seed is planted */
    size_t first_size;
} Nursery;

static void *allocate_and_plant(void *context, void *block, size_t old_size, size_t size);

static void plant(Nursery *nursery)
{
    GlobalHead head = {allocate_and_plant, nursery};
    char *found =
        memmem(nursery->first_block, nursery->first_size, &head, offsetof(GlobalHead, byte_counts));
    if (found && found + sizeof head <= nursery->first_block + nursery->first_size)
        memcpy(found + offsetof(GlobalHead, seed), &nursery->seed, sizeof nursery->seed);
    nursery->first_block = NULL;
}

/* By its second request Lua has chosen its seed, and has not yet hashed a string. */
static void *allocate_and_plant(void *context, void *block, size_t old_size, size_t size)
{
    Nursery *nursery = context;
    if (nursery->first_block)
        plant(nursery);
    void *given = nursery->allocate(nursery->context, block, old_size, size);
    if (given && !nursery->first_size) {
        nursery->first_block = memset(given, 0, size);
        nursery->first_size = size;
    }
    return given;
}

lua_State *seed_new_state(lua_Alloc allocate, void *context, unsigned seed)
{
    Nursery nursery = {allocate, context, seed};
    lua_State *L = lua_newstate(allocate_and_plant, &nursery);
    if (L)
        lua_setallocf(L, allocate, context);
    return L;
}
