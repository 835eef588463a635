/* What one enemy's state machine remembers. */
#ifndef GULCH_SCRIPT_MIND_H
#define GULCH_SCRIPT_MIND_H

#include "script/mail.h"
#include "script/state.h"
#include "sim/enemy.h"
#include "sim/level.h"

typedef struct Mind {
    struct Species *species;
    const State *state; /* NULL until its first turn */
    const State *next;  /* asked for, and not yet entered */
    Place cause;
    Params own; /* its parameters without the state's */
    const LegendEntry *entry;
    ValueCopy given_vars;
    int vars, run; /* references */
    int waiting;   /* ticks until `run` goes on */
    uint64_t fired;
    const Message *reading; /* while on_message runs */
} Mind;

/* The present state's, or else the enemy's; 0 if there is none. */
int mind_callback(const Mind *mind, Callback callback);

/* Tells the world which of the handlers that it must know of the enemy now has. */
void mind_declare_handlers(Enemy *enemy);

#endif
