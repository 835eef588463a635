#include "lua/seed.h"

#include "base/memory.h"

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
    } registry, nil; /* `nil` holds an integer until the state is built */
    unsigned seed;
} GlobalHead;

/* Stands in front of the real allocator while lua_newstate runs. */
typedef struct {
    lua_Alloc allocate;
    void *context;
    unsigned seed;
    int requests;
    char *first_block;
    size_t first_size;
    bool seeded;
} SeedAllocator;

static void *allocate_and_seed(void *context, void *block, size_t old_size, size_t size);

static bool write_seed(SeedAllocator *allocator)
{
    GlobalHead head = {allocate_and_seed, allocator};
    char *found = memmem(allocator->first_block, allocator->first_size, &head,
                         offsetof(GlobalHead, byte_counts));
    if (!found || found + sizeof head > allocator->first_block + allocator->first_size)
        return false;
    memcpy(&head, found, sizeof head);
    if (head.registry.type != LUA_TNIL || head.nil.type != LUA_TNUMBER)
        return false;
    memcpy(found + offsetof(GlobalHead, seed), &allocator->seed, sizeof allocator->seed);
    return true;
}

/* By its second request Lua has chosen its seed, and has not yet hashed a string. */
static void *allocate_and_seed(void *context, void *block, size_t old_size, size_t size)
{
    SeedAllocator *allocator = context;
    if (++allocator->requests == 2)
        allocator->seeded = write_seed(allocator);
    void *given = allocator->allocate(allocator->context, block, old_size, size);
    if (given && allocator->requests == 1) {
        allocator->first_block = memset(given, 0, size);
        allocator->first_size = size;
    }
    return given;
}

lua_State *seed_new_state(lua_Alloc allocate, void *context, unsigned seed)
{
    SeedAllocator allocator = {allocate, context, seed};
    lua_State *L = lua_newstate(allocate_and_seed, &allocator);
    if (!L)
        return NULL;
    if (!allocator.seeded)
        fatal_error("cannot set the hash seed of this Lua library, so replays would not verify "
                    "(use an unmodified Lua 5.4)");
    lua_setallocf(L, allocate, context);
    return L;
}
