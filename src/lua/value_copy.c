#include "lua/value_copy.h"

#include "lua/keys.h"
#include "lua/raise.h"
#include "lua/shared.h"

#include <string.h>

enum { MOST_BYTES = 16384, DEEPEST = 16 };

/* A value is its type, then so many bytes of its datum, then a string's text. The sizes are fixed,
 * so that the limit is the same on every machine. DATUM_OTHER starts a table: its keys and values
 * in turn, ended by a nil. */
static const size_t SIZES[] = {[DATUM_INTEGER] = 8,
                               [DATUM_FLOAT] = 8,
                               [DATUM_STRING] = 8,
                               [DATUM_HANDLE] = 16,
                               [DATUM_OTHER] = 0};
enum { TYPE_BITS = 0x0f, IS_TRUE = 0x10 };

typedef struct {
    char bytes[MOST_BYTES];
    size_t size;
    bool skips_functions;
} Packer;

static void put(lua_State *L, Packer *packer, const void *bytes, size_t size)
{
    if (size > MOST_BYTES - packer->size)
        VM_RAISE(L, "this data is too large to copy (the limit is %d kB)", MOST_BYTES >> 10);
    memcpy(packer->bytes + packer->size, bytes, size);
    packer->size += size;
}

typedef union {
    char bytes[16];
    lua_Integer integer;
    size_t length;
    Handle handle;
} Payload;

static void put_datum(lua_State *L, Packer *packer, Datum datum)
{
    Payload payload = {{0}};
    if (datum.type == DATUM_STRING)
        payload.length = datum.string.length;
    else if (datum.type == DATUM_HANDLE)
        payload.handle = datum.handle;
    else
        payload.integer = datum.integer; /* or a float's bits */
    char tag = (char)(datum.type | (datum.type == DATUM_BOOLEAN && datum.integer ? IS_TRUE : 0));
    vm_charge(L, VM_CALL_COST);
    put(L, packer, &tag, 1);
    put(L, packer, &payload, SIZES[datum.type]);
    if (datum.type == DATUM_STRING)
        put(L, packer, datum.string.bytes, datum.string.length);
}

static void pack(lua_State *L, Packer *packer, int index, int depth)
{
    shared_flatten(L, index);
    Datum datum = datum_at(L, index);
    if (datum.type == DATUM_OTHER && !lua_istable(L, index))
        VM_RAISE(
            L,
            "a %s cannot be copied (send numbers, strings, booleans, handles and tables of them)",
            luaL_typename(L, index));
    if (datum.type == DATUM_OTHER && depth == DEEPEST)
        VM_RAISE(L, "this table is nested too deeply to copy (does it contain itself?)");
    put_datum(L, packer, datum);
    if (datum.type != DATUM_OTHER)
        return;
    TABLE_EACH (L, index) {
        if (packer->skips_functions && lua_isfunction(L, -1))
            continue;
        pack(L, packer, lua_gettop(L) - 1, depth + 1);
        pack(L, packer, lua_gettop(L), depth + 1);
    }
    put_datum(L, packer, (Datum){.type = DATUM_NIL});
}

static ValueCopy make_copy(lua_State *L, int index, bool skips_functions)
{
    Packer packer;
    packer.size = 0;
    packer.skips_functions = skips_functions;
    pack(L, &packer, index, 0);
    ValueCopy copy = {arena_alloc(vm_of(L)->arena, packer.size), packer.size};
    memcpy(copy.bytes, packer.bytes, packer.size);
    return copy;
}

ValueCopy value_copy(lua_State *L, int index)
{
    return make_copy(L, index, false);
}

ValueCopy value_copy_data(lua_State *L, int index)
{
    return make_copy(L, index, true);
}

static Datum take_datum(const char **cursor)
{
    char tag = *(*cursor)++;
    Datum datum = {.type = (DatumType)(tag & TYPE_BITS)};
    Payload payload = {.integer = (tag & IS_TRUE) != 0};
    memcpy(&payload, *cursor, SIZES[datum.type]);
    *cursor += SIZES[datum.type];
    if (datum.type == DATUM_STRING) {
        datum.string.bytes = *cursor;
        datum.string.length = payload.length;
        *cursor += payload.length;
    } else if (datum.type == DATUM_HANDLE) {
        datum.handle = payload.handle;
    } else {
        datum.integer = payload.integer;
    }
    return datum;
}

static void unpack(lua_State *L, const char **cursor)
{
    vm_charge(L, VM_CALL_COST);
    luaL_checkstack(L, 4, NULL);
    Datum datum = take_datum(cursor);
    if (datum.type != DATUM_OTHER) {
        datum_push(L, datum);
        return;
    }
    for (lua_newtable(L); **cursor != DATUM_NIL; lua_rawset(L, -3)) {
        unpack(L, cursor);
        unpack(L, cursor);
    }
    ++*cursor;
}

void value_copy_push(lua_State *L, ValueCopy copy)
{
    const char *cursor = copy.bytes;
    unpack(L, &cursor);
}

void value_copy_free(Arena *arena, ValueCopy *copy)
{
    arena_free(arena, copy->bytes, copy->size);
    *copy = (ValueCopy){0};
}
