/* The part of Lua's standard library that scripts get: bounded in work, the same on every machine,
 * and with no way out. The replacements are in C, so that errors name the script's line. */
#ifndef GULCH_LUA_SANDBOX_H
#define GULCH_LUA_SANDBOX_H

#include "lua/vm.h"

void sandbox_open(lua_State *L);

/* Writes why a global of that name cannot be read, with advice. */
void sandbox_explain_global(lua_State *L, const char *name, char *message, size_t size);

/* Pushes the value as a string that holds no address. */
const char *sandbox_to_string(lua_State *L, int index);

/* lua_setmetatable for a script's table. It refuses weak tables, and the metamethods that Lua runs
 * with hooks off. */
void sandbox_set_metatable(lua_State *L, int index);
bool sandbox_refuses_metamethod(const char *name);

#endif
