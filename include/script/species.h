/* What a script defines, and what each of its enemies remembers. All of it lives in the arena.
 * Lua values are kept as registry references, where 0 means none. */
#ifndef GULCH_SCRIPT_SPECIES_H
#define GULCH_SCRIPT_SPECIES_H

#include "script/vm.h"

typedef enum {
    ON_HURT,
    ON_DEATH,
    ON_TOUCH,
    ON_HEAR,
    ON_MESSAGE, /* on a state, or else on the enemy */
    ON_ENTER,
    ON_EXIT,
    ON_TICK,
    ON_RUN, /* on a state only */
    CALLBACK_COUNT
} Callback;

/* Ends in NULL. */
extern const char *const CALLBACK_NAMES[CALLBACK_COUNT + 1];

typedef struct {
    int test;      /* none for `after` */
    int ticks;     /* for `after` */
    uint64_t once; /* its bit in Mind.fired, or 0 */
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
} State;

typedef struct Species {
    Vm vm; /* first, so that species_of can cast */
    Kind kind;
    Scripts *scripts;
    bool broken;  /* it did not load */
    State common; /* from `enemy`, with the `always` rules */
    LIST(State *) states;
    int vars;
    int once_rules;

    /* While it loads. */
    bool loading;
    int chunk;         /* that is running */
    uint32_t declared; /* by chunk: those that have called `enemy` */
    int own_rules;     /* the `always` rules of the running chunk, which go before inherited ones */
} Species;

/* A copy of a Lua value that belongs to no VM. */
typedef struct {
    char *bytes;
    size_t size;
} Parcel;

typedef struct Mind {
    Species *species;
    const State *state; /* NULL until its first turn */
    const State *next;  /* asked for, and not yet entered */
    Place cause;
    Params own; /* its parameters without the state's */
    const Role *role;
    Parcel given_vars;
    int vars, run;
    int waiting; /* ticks until `run` goes on */
    uint64_t fired;
} Mind;

typedef struct {
    char name[NAME_MAX_LENGTH + 1];
    Parcel data;
    Vec origin;
    double radius;
    int sender;
    const Kind *sender_kind;
} Message;

typedef LIST(Message) MessageList;

struct Scripts {
    World *world;
    const ScriptHooks *hooks;
    LIST(Species *) species;
    MessageList arriving, sent;
    LIST(const Sprite *) sprites; /* each is kept once, however often it is assigned */
    LIST(const char *) signal_names;
    int spawns; /* in this tick */
};

static inline Species *species_of(lua_State *L)
{
    return (Species *)vm_of(L);
}

/* Loads the script on first use. NULL if there is none; one that does not load is `broken`. */
Species *species_find(Scripts *scripts, const char *name, Place place, Error *error);

/* Runs a script in the species' VM: its own, or the one that it extends. */
void species_include(lua_State *L, const char *name);

State *species_state(const Species *species, const char *name);

/* Sets an error that suggests the state that was meant. */
void species_no_such_state(const Species *species, const char *name, Place place, Error *error);

/* NULL if there is no room for it. */
Enemy *species_spawn(Species *species, const Overrides *overrides, Vec feet);

#endif
