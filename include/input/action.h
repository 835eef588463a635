/* What a key can be bound to. One table serves the defaults, the configuration and the help. */
#ifndef GULCH_INPUT_ACTION_H
#define GULCH_INPUT_ACTION_H

typedef enum {
    ACTION_NONE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_JUMP,
    ACTION_HOP,
    ACTION_STEP_LEFT,
    ACTION_STEP_RIGHT,
    ACTION_RETRY,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_DEBUG, /* this and the rest are for the debugger and the replay viewer */
    ACTION_BACK,
    ACTION_FORWARD,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_COUNT,
    ACTION_FIRST = ACTION_LEFT,
} Action;

typedef struct {
    const char *name, *default_keys, *help;
} ActionInfo;

/* From ACTION_FIRST on. */
extern const ActionInfo ACTIONS[ACTION_COUNT];

/* Ignores case. ACTION_NONE if there is no such action. */
Action action_named(const char *name);

#endif
