/* The one way that C reads all of a Lua table: by key, in the order of datum_compare. */
#ifndef GULCH_LUA_KEYS_H
#define GULCH_LUA_KEYS_H

#include "lua/datum.h"

/* In the loop the key is at -2 and its value at -1, and the body leaves the stack so. The table's
 * index is absolute. Leaving the loop early leaves the remaining keys on the stack. */
#define TABLE_EACH(L, table)                                                                       \
    for (int keys_left = keys_stack(L, table); keys_next(L, table, &keys_left); lua_pop(L, 2))

/* Pushes the keys, the least on top, and returns their number. It charges nothing. */
int keys_stack(lua_State *L, int table);
bool keys_next(lua_State *L, int table, int *left);

bool key_less(lua_State *L, int a, int b);

/* The key in the loop if it is a string, or else "?". */
const char *key_as_name(lua_State *L);

#endif
