/* What the files lint_TOPIC.c share. They find, from the source alone, mistakes that would
 * otherwise wait until their line runs, and report only what is sure to be wrong. */
#ifndef GULCH_SCRIPT_LINT_H
#define GULCH_SCRIPT_LINT_H

#include "base/table.h"
#include "script/api.h"
#include "script/sources.h"

/* A function's uses are a bit for each Callback that it serves as, and these. */
enum {
    USED_AS_TEST = 1 << CALLBACK_COUNT,
    USED_FOR_SURE = USED_AS_TEST << 1, /* the loaded script holds it, whatever its source says */
    USED_AS_CALLBACK = USED_AS_TEST - 1,
};

typedef struct {
    Species *species;
    Sources sources;
    bool stands_alone; /* a module, without the script that would give it states */

    /* Gathered from all the files, before any rule runs. */
    Table assigned, redefined; /* by lint_name: see lint_note_names */
    LIST(const Node *) state_names;
    bool knows_states, knows_globals, has_metatables;
    Table uses;       /* by the node of a function */
    Table given_data; /* the arguments in which some call passes what is plainly no handle */
    Table waiters;    /* by function: 1 if it is sure to wait, -1 if not, 0 until known */

    const Source *source; /* of the node in hand */
    int findings;
    const Node *last_test; /* that was reported */
} Linter;

void lint_complain(Linter *linter, const Node *node, const char *format, ...) PRINTF_LIKE(3, 4);

/* The game's function that a global stands for in this script, or NULL. */
const ApiEntry *lint_api(Linter *linter, const Node *node);

/* The first pass: each takes every node in turn. */
void lint_note_names(Linter *linter, const Node *node);
void lint_note_uses(Linter *linter, const Node *node);
void lint_note_loaded_uses(Linter *linter);

/* What the first pass has noted. `function` may be NULL. */
int *lint_name(Table *table, const Node *node);
int lint_uses(Linter *linter, const Node *function);

/* The table that is given to the `enemy`, `thing`, `level` or `state` at the node, or NULL. */
const Node *lint_definition(Linter *linter, const Node *node);

typedef enum {
    HANDLE_NONE,
    HANDLE_PLAYER,
    HANDLE_ENEMY,
    HANDLE_LEVEL,
    HANDLE_BY_NAME, /* a parameter called `me`, with nothing to say that it is anything else */
} HandleKind;

HandleKind lint_handle(Linter *linter, const Node *variable);

/* The rules, likewise. */
void lint_globals(Linter *linter, const Node *node);
void lint_states(Linter *linter, const Node *node);
void lint_members(Linter *linter, const Node *node);
void lint_calls(Linter *linter, const Node *node);
void lint_definitions(Linter *linter, const Node *node);
void lint_metatables(Linter *linter, const Node *node);
void lint_tests(Linter *linter, const Node *node);
void lint_waits(Linter *linter, const Node *node);

/* Checks a parameter, or a part of the group if that is not NULL, and its value if that is there.
 */
void lint_parameter(Linter *linter, const Node *group, const Node *key, const Node *value);

#endif
