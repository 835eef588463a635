/* `me`, `player` and other enemies, as Lua sees them.
 *
 * A handle holds an id and never a pointer, so one that outlives its enemy fails clearly. Each VM
 * has one handle for each living body, so handles compare equal and serve as table keys. */
#ifndef GULCH_SCRIPT_HANDLE_H
#define GULCH_SCRIPT_HANDLE_H

#include "script/species.h"

enum { PLAYER_ID = 0 };

typedef struct {
    int id;
    const Kind *kind; /* NULL for the player */
} Handle;

/* The fields that are no parameters; ends in NULL. */
extern const char *const FACT_NAMES[];

void handle_open(lua_State *L);
void handle_push(lua_State *L, int id, const Kind *kind);
void handle_forget(Vm *vm, int id);

/* NULL if the value is no handle. */
const Handle *handle_test(lua_State *L, int index);

/* Raises if its enemy is gone. */
const Body *handle_body(lua_State *L, const Handle *handle);

/* The enemy whose turn it is, which argument 1 must name. Charges for a call. */
Enemy *handle_me(lua_State *L);

/* Whether `me` has the method or field. If not, writes what is wrong, with advice. */
bool handle_knows(const char *name, bool as_method, char *message, size_t size);

#endif
