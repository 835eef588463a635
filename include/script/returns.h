/* Works out which strings a loaded function may return, without calling it.
 *
 * It reads the function's source, and follows locals, upvalues, fields, `me.vars` and calls, with
 * the values that they have once the script has loaded. It takes every branch, so it may find a
 * string that is never returned. It cannot find one that is put together as the script runs. */
#ifndef GULCH_SCRIPT_RETURNS_H
#define GULCH_SCRIPT_RETURNS_H

#include "script/sources.h"

typedef struct {
    Word name;   /* empty for `me.previous` */
    Place place; /* of the innermost `return` that gives it */
} Returned;

typedef LIST(Returned) ReturnedList;

/* `function` is a reference to a callback. The caller frees the list. */
ReturnedList returns_of(Species *species, const Sources *sources, int function);

#endif
