#include "lua/vm.h"

#include "lua/raise.h"

#define LOADED "modules"

/* In the table of modules, `false` is one that is running or has failed, and a list holds a value.
 */
void module_push(lua_State *L, const char *name, Text (*load)(lua_State *L, const char *name))
{
    Vm *vm = vm_of(L);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LOADED);
    int loaded = lua_gettop(L), found = lua_getfield(L, loaded, name);
    if (found == LUA_TBOOLEAN)
        VM_RAISE(L, "%s.lua has not finished loading (modules cannot require each other in a ring)",
                 name);
    if (found == LUA_TNIL) {
        if (vm->modules == MODULES_MAX)
            VM_RAISE(L, "too many modules (the limit is %d)", MODULES_MAX);
        Text text = load(L, name);
        vm->modules++;
        lua_pushboolean(L, false);
        lua_setfield(L, loaded, name);
        lua_createtable(L, 1, 0);
        vm_run_chunk(L, name, &text, true);
        if (lua_isnil(L, -1)) {
            lua_pop(L, 1);
            lua_pushboolean(L, true);
        }
        lua_rawseti(L, -2, 1);
        lua_pushvalue(L, -1);
        lua_setfield(L, loaded, name);
    }
    lua_rawgeti(L, -1, 1);
    lua_replace(L, loaded);
    lua_settop(L, loaded);
}
