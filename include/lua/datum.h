/* One plain Lua value as C sees it, and the order that keys have everywhere. */
#ifndef GULCH_LUA_DATUM_H
#define GULCH_LUA_DATUM_H

#include "lua/handle.h"

/* In that order, but that the two kinds of number mix. */
typedef enum {
    DATUM_NIL,
    DATUM_INTEGER,
    DATUM_FLOAT,
    DATUM_STRING,
    DATUM_BOOLEAN,
    DATUM_HANDLE,
    DATUM_OTHER, /* tables and functions, which only their addresses tell apart */
} DatumType;

typedef struct {
    DatumType type;
    union {
        lua_Integer integer; /* a boolean too */
        lua_Number number;
        struct {
            const char *bytes;
            size_t length;
        } string;
        Handle handle;
        struct StoreTable *table; /* a DATUM_OTHER inside a Store */
    };
} Datum;

/* A string stays Lua's. */
Datum datum_at(lua_State *L, int index);
void datum_push(lua_State *L, Datum datum);

/* As strcmp. */
int datum_compare(Datum a, Datum b);

#endif
