/* The fields of `me`, `player` and other handles: what can be read, and what assigned. */
#ifndef GULCH_SCRIPT_FACTS_H
#define GULCH_SCRIPT_FACTS_H

#include "lua/vm.h"

typedef enum { OF_ANYONE, OF_BODIES, OF_PLAYER, OF_MINDS, OF_ENEMIES } FactScope;

typedef struct {
    const char *name;
    FactScope scope;
} FactInfo;

/* The fields that are no parameters. Ends with one whose name is NULL. */
extern const FactInfo FACTS[];

void facts_open(lua_State *L);

/* Whether `me` has the method or field. If not, writes what is wrong, with advice. */
bool facts_know(const char *name, bool as_method, char *message, size_t size);

/* For a field that facts_know: whose it is, where a parameter is OF_ENEMIES; and what to do in
 * place of assigning it, or NULL if an enemy may assign its own. */
FactScope facts_scope(const char *name);
const char *facts_instead_of_assigning(const char *name);

#endif
