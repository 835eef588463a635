/* The tests that C can try by itself. Every rule is tried in every tick, and a call through Lua
 * costs more than most tests do. */
#ifndef GULCH_SCRIPT_CONDITION_H
#define GULCH_SCRIPT_CONDITION_H

#include <lua.h>
#include <stdbool.h>

typedef enum {
    CONDITION_NONE, /* the test must be called */
    CONDITION_SPOTS,
    CONDITION_SUSPECTS,
    CONDITION_WITHIN,
    CONDITION_LOST,
    CONDITION_VAR,
    CONDITION_ALL,
    CONDITION_ANY,
    CONDITION_NOT,
} ConditionType;

/* What it points to belongs to the Lua function that it stands for. */
typedef struct Condition {
    ConditionType type;
    int count, depth; /* of its parts, and of parts within parts */
    union {
        double number;
        const char *name;
        const struct Condition *parts;
    };
} Condition;

/* Tries it on argument 1. */
bool condition_holds(lua_State *L, const Condition *condition);

#endif
