#include "lua/handle.h"

#define HANDLE "handle"

void hidden_type_define(lua_State *L, const char *name, const luaL_Reg *metamethods, int upvalues)
{
    luaL_newmetatable(L, name);
    lua_insert(L, -1 - upvalues);
    luaL_setfuncs(L, metamethods, upvalues);
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 1);
}

void handle_open(lua_State *L, const luaL_Reg *metamethods)
{
    hidden_type_define(L, HANDLE, metamethods, 1);
    luaL_getmetatable(L, HANDLE);
    vm_of(L)->handle_type = lua_topointer(L, -1);
    lua_pop(L, 1);
    lua_newtable(L);
    vm_of(L)->handles = luaL_ref(L, LUA_REGISTRYINDEX);
}

void handle_push(lua_State *L, Handle handle)
{
    const Vm *vm = vm_of(L);
    lua_rawgeti(L, LUA_REGISTRYINDEX, vm->handles);
    if (lua_rawgeti(L, -1, handle.id) == LUA_TNIL) {
        lua_pop(L, 1);
        *(Handle *)lua_newuserdatauv(L, sizeof handle, 0) = handle;
        luaL_setmetatable(L, HANDLE);
        if (vm->host->exists(vm, handle.id)) {
            lua_pushvalue(L, -1);
            lua_rawseti(L, -3, handle.id);
        }
    }
    lua_replace(L, -2);
}

/* Clearing a key that is there allocates nothing, so this needs no protection. */
void handle_forget(Vm *vm, int id)
{
    if (!vm->handles)
        return;
    lua_rawgeti(vm->main, LUA_REGISTRYINDEX, vm->handles);
    if (lua_rawgeti(vm->main, -1, id) != LUA_TNIL) {
        lua_pushnil(vm->main);
        lua_rawseti(vm->main, -3, id);
    }
    lua_pop(vm->main, 2);
}

const Handle *handle_test(lua_State *L, int index)
{
    const Handle *handle = lua_touserdata(L, index);
    if (!handle || handle == vm_of(L)->user)
        return handle;
    if (!lua_getmetatable(L, index))
        return NULL;
    bool is_handle = lua_topointer(L, -1) == vm_of(L)->handle_type;
    lua_pop(L, 1);
    return is_handle ? handle : NULL;
}
