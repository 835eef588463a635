/* A Store as scripts see it.
 *
 * Each of its tables shows in a VM as a view: an empty Lua table whose metamethods reach the store.
 * A plain table that a script puts in becomes a view itself, so it stays the same table, as it
 * would anywhere else in Lua. */
#ifndef GULCH_LUA_SHARED_H
#define GULCH_LUA_SHARED_H

#include "lua/store.h"

enum { SHARED_MAX_BYTES = 4 << 20 };

/* Call once for a VM, before the rest. */
void shared_open(lua_State *L, Store *store);
void shared_push_root(lua_State *L);

bool shared_is_view(lua_State *L, int index);

/* `next`, for a view in argument 1. */
int shared_next(lua_State *L);

/* If the value is a view, puts a plain copy in its place, for C to read raw. */
void shared_flatten(lua_State *L, int index);

#endif
