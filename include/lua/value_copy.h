/* Copies data from one VM to another: nil, booleans, numbers, strings, handles and tables of them.
 */
#ifndef GULCH_LUA_VALUE_COPY_H
#define GULCH_LUA_VALUE_COPY_H

#include "lua/vm.h"

/* A copy belongs to no VM, and lives in the arena. */
typedef struct {
    char *bytes;
    size_t size;
} ValueCopy;

/* Copying raises if the value cannot be copied. value_copy_data leaves out functions in tables. */
ValueCopy value_copy(lua_State *L, int index);
ValueCopy value_copy_data(lua_State *L, int index);
void value_copy_push(lua_State *L, ValueCopy copy);
void value_copy_free(Arena *arena, ValueCopy *copy);

#endif
