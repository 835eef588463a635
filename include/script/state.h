/* A state of a script's machine. It lives in the arena, and keeps Lua values as references into
 * the registry, where 0 means none. */
#ifndef GULCH_SCRIPT_STATE_H
#define GULCH_SCRIPT_STATE_H

#include "base/memory.h"
#include "script/condition.h"
#include "sim/params.h"

typedef enum {
    ON_ENTER, /* these four go in a state only */
    ON_EXIT,
    ON_TICK,
    ON_RUN,
    ON_HURT, /* handlers go in a state, or else in the enemy */
    ON_DEATH,
    ON_TOUCH,
    ON_HEAR,
    ON_MESSAGE,
    ON_STOMP,
    ON_BUMP,
    ON_USE,
    ON_PEBBLE,
    ON_THROW,
    CAN_USE, /* what it returns is an answer, and no state */
    CALLBACK_COUNT,
    FIRST_HANDLER = ON_HURT
} Callback;

typedef struct {
    const char *name;
    bool needs_body; /* so a level's script cannot have it */
} CallbackInfo;

extern const CallbackInfo CALLBACKS[CALLBACK_COUNT];

/* Ignores case. -1 if there is none of that name. */
int callback_named(const char *name);
void callback_offer_names(Guess *guess);

typedef struct {
    int test;            /* none for `after` */
    int ticks;           /* for `after` */
    Condition condition; /* that the test stands for */
    uint64_t once;       /* its bit in Mind.fired, or 0 */
    const char *target_name;
    const struct State *target;
    Place place;
} Rule;

typedef LIST(Rule) RuleList;

typedef struct {
    Params values;
    ParamSet given;
} Overrides;

typedef struct State {
    const char *name;
    Place place;
    RuleList rules;
    int callbacks[CALLBACK_COUNT];
    Overrides params;
    bool is_defined; /* its table has been read */
} State;

#endif
