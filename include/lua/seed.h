/* A Lua state whose tables are laid out the same in every process.
 *
 * Lua seeds its string hashes from the clock and from addresses. The sandbox hides the order of
 * keys, but the seed also decides when a table is regrown and when garbage is collected, and so
 * what `#` gives for a table with holes. Lua 5.5 lets the host choose the seed; 5.4 has no call for
 * it.
 */
#ifndef GULCH_LUA_SEED_H
#define GULCH_LUA_SEED_H

#include <lua.h>

/* As lua_newstate. With a Lua whose seed it cannot find, it ends the program with a message. */
lua_State *seed_new_state(lua_Alloc allocate, void *context, unsigned seed);

#endif
