#include "script/parcel.h"

#include "script/handle.h"

#include <string.h>

enum { MOST_BYTES = 16384, DEEPEST = 16 };

/* A table is its keys and values in turn, ended by a nil. */
typedef enum { NIL, FALSE, TRUE, INTEGER, FLOAT, STRING, HANDLE, TABLE } Tag;

typedef struct {
    char bytes[MOST_BYTES];
    size_t size;
} Packer;

static void put(lua_State *L, Packer *packer, const void *bytes, size_t size)
{
    if (size > MOST_BYTES - packer->size)
        VM_RAISE(L, "this data is too large to copy (the limit is %d kB)", MOST_BYTES >> 10);
    memcpy(packer->bytes + packer->size, bytes, size);
    packer->size += size;
}

static void put_tagged(lua_State *L, Packer *packer, Tag tag, const void *bytes, size_t size)
{
    vm_charge(L, VM_CALL_COST);
    put(L, packer, &(char){(char)tag}, 1);
    if (size)
        put(L, packer, bytes, size);
}

static void pack(lua_State *L, Packer *packer, int index, int depth)
{
    int type = lua_type(L, index);
    if (type <= LUA_TNIL) {
        put_tagged(L, packer, NIL, NULL, 0);
    } else if (type == LUA_TBOOLEAN) {
        put_tagged(L, packer, lua_toboolean(L, index) ? TRUE : FALSE, NULL, 0);
    } else if (lua_isinteger(L, index)) {
        put_tagged(L, packer, INTEGER, &(lua_Integer){lua_tointeger(L, index)},
                   sizeof(lua_Integer));
    } else if (type == LUA_TNUMBER) {
        put_tagged(L, packer, FLOAT, &(lua_Number){lua_tonumber(L, index)}, sizeof(lua_Number));
    } else if (type == LUA_TSTRING) {
        size_t length;
        const char *string = lua_tolstring(L, index, &length);
        put_tagged(L, packer, STRING, &length, sizeof length);
        put(L, packer, string, length);
    } else if (handle_test(L, index)) {
        put_tagged(L, packer, HANDLE, handle_test(L, index), sizeof(Handle));
    } else if (type != LUA_TTABLE) {
        VM_RAISE(
            L,
            "a %s cannot be copied (send numbers, strings, booleans, handles and tables of them)",
            luaL_typename(L, index));
    } else if (depth == DEEPEST) {
        VM_RAISE(L, "this table is nested too deeply to copy (does it contain itself?)");
    } else {
        luaL_checkstack(L, 4, NULL);
        put_tagged(L, packer, TABLE, NULL, 0);
        for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
            pack(L, packer, lua_gettop(L) - 1, depth + 1);
            pack(L, packer, lua_gettop(L), depth + 1);
        }
        put_tagged(L, packer, NIL, NULL, 0);
    }
}

Parcel parcel_pack(lua_State *L, int index)
{
    Packer packer;
    packer.size = 0;
    pack(L, &packer, index, 0);
    Parcel parcel = {arena_alloc(vm_of(L)->world->arena, packer.size), packer.size};
    memcpy(parcel.bytes, packer.bytes, packer.size);
    return parcel;
}

static void take(const char **cursor, void *value, size_t size)
{
    memcpy(value, *cursor, size);
    *cursor += size;
}

static void unpack(lua_State *L, const char **cursor)
{
    union {
        lua_Integer integer;
        lua_Number number;
        size_t length;
        Handle handle;
    } value;
    vm_charge(L, VM_CALL_COST);
    luaL_checkstack(L, 4, NULL);
    Tag tag = (Tag) * (*cursor)++;
    switch (tag) {
    case NIL: lua_pushnil(L); break;
    case FALSE:
    case TRUE: lua_pushboolean(L, tag == TRUE); break;
    case INTEGER:
        take(cursor, &value.integer, sizeof value.integer);
        lua_pushinteger(L, value.integer);
        break;
    case FLOAT:
        take(cursor, &value.number, sizeof value.number);
        lua_pushnumber(L, value.number);
        break;
    case STRING:
        take(cursor, &value.length, sizeof value.length);
        lua_pushlstring(L, *cursor, value.length);
        *cursor += value.length;
        break;
    case HANDLE:
        take(cursor, &value.handle, sizeof value.handle);
        handle_push(L, value.handle.id, value.handle.kind);
        break;
    case TABLE:
        for (lua_newtable(L); **cursor != NIL; lua_rawset(L, -3)) {
            unpack(L, cursor);
            unpack(L, cursor);
        }
        ++*cursor;
    }
}

void parcel_push(lua_State *L, Parcel parcel)
{
    const char *cursor = parcel.bytes;
    unpack(L, &cursor);
}

void parcel_free(Arena *arena, Parcel *parcel)
{
    arena_free(arena, parcel->bytes, parcel->size);
    *parcel = (Parcel){0};
}
