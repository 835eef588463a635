/* The parts of the sandbox, each of which replaces some functions of the libraries that are open.
 */
#ifndef GULCH_LUA_SANDBOX_PARTS_H
#define GULCH_LUA_SANDBOX_PARTS_H

#include "lua/sandbox.h"

void sandbox_text(lua_State *L);
void sandbox_meter(lua_State *L);
void sandbox_order(lua_State *L);
void sandbox_numbers(lua_State *L);

/* These put, in place of the arguments of string.format or of string.pack and its kin, ones that
 * give the same result on every machine. The first returns how many the format takes. */
int sandbox_settle_format(lua_State *L);
void sandbox_settle_packing(lua_State *L);

/* Sets functions in a global table such as "math". */
static inline void sandbox_replace(lua_State *L, const char *library, const luaL_Reg *functions)
{
    lua_getglobal(L, library);
    luaL_setfuncs(L, functions, 0);
    lua_pop(L, 1);
}

#endif
