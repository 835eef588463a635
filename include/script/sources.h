/* The outlines of the files that make up a script: those that it has run, and those that it names
 * with `require` or `extends` but has not come to. */
#ifndef GULCH_SCRIPT_SOURCES_H
#define GULCH_SCRIPT_SOURCES_H

#include "lua/outline.h"
#include "script/species.h"

typedef struct {
    Outline outline;
    bool is_module;
} Source;

typedef struct {
    LIST(Source) files;
    bool complete; /* no file is missing, and each is valid Lua */
} Sources;

/* Reports what is wrong with the files that have not run, unless `faults` is NULL. */
Sources sources_gather(Species *species, const Reporter *faults);
void sources_free(Sources *sources);

/* NULL if there is none at that path, as a Place of the VM gives it. */
const Source *sources_find(const Sources *sources, const char *file);

/* The place of a node of any of the files. */
Place sources_place(const Sources *sources, const Node *node);

/* Pops a function, and gives its `function`: NULL if it is C, or another starts on its line. */
const Node *sources_locate(const Sources *sources, lua_State *L);

/* Whether the node is in a function that is written as the argument of pcall or xpcall. */
bool sources_is_caught(const Node *node);

#endif
