/* A Lua value as one line of printable text. It runs none of the script's code. */
#ifndef GULCH_LUA_VALUE_TEXT_H
#define GULCH_LUA_VALUE_TEXT_H

#include "lua/vm.h"

typedef enum {
    NOTATION_JSON, /* what JSON lacks is null, but that a handle is its kind and id as a string */
    NOTATION_LUA,  /* short, for people */
} Notation;

/* It charges for each item, and so raises on a value that is far too large. */
void value_write(lua_State *L, int index, Notation notation, Buffer *out);

#endif
