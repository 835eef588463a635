/* The functions that scripts call. Each topic has a file api_TOPIC.c that ends in its table. The
 * bindings and `check` read those, and a test holds the manual and the editor's definitions to
 * them.
 */
#ifndef GULCH_SCRIPT_API_H
#define GULCH_SCRIPT_API_H

#include "base/field.h"
#include "lua/vm.h"

typedef struct {
    const char *name;
    lua_CFunction function;
    bool is_method; /* of `me`; otherwise a global */

    /* For `check`. */
    bool makes_test;      /* the others in API_TESTS are tests themselves */
    bool needs_no_body;   /* a method that a level's script has too */
    const Field *options; /* of the table that it takes, if any */
    int options_at;       /* which argument that is, from 1 and without `me` */
    int kind_at;          /* likewise, the argument that names a kind to look for */
} ApiEntry;

/* The start of a row for the function api_NAME. A table ends with a row whose name is NULL. */
#define GLOBAL(name) #name, api_##name, false
#define METHOD(name) #name, api_##name, true
#define OPTIONS(position, fields) .options = (fields), .options_at = (position)

extern const ApiEntry API_DEFINE[], API_TESTS[], API_MOVE[], API_SENSE[], API_ACT[], API_OTHERS[],
    API_PLAYER[], API_WORLD[], API_DRAW[];

/* Ends in NULL. */
extern const ApiEntry *const API_TOPICS[];

#define API_EACH(entry)                                                                            \
    for (const ApiEntry *const *topic = API_TOPICS; *topic; topic++)                               \
        for (const ApiEntry *entry = *topic; entry->name; entry++)

/* NULL if there is none. */
const ApiEntry *api_find(const char *name, bool is_method);

/* Sets the globals. */
void api_open(lua_State *L);

#endif
