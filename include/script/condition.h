/* The built-in tests, in a form that a rule can try without a call through Lua. Every rule is tried
 * in every tick, so this saves a seventh of the instructions of simulating a level of guards. */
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
