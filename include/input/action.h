/* What a key can be bound to. One table serves the defaults, the configuration and the help. */
#ifndef GULCH_INPUT_ACTION_H
#define GULCH_INPUT_ACTION_H

#include "base/buttons.h"

#define ACTION_OMIT(...)

/* In the order of the help. A row has the name, default keys, help and solver's rank of an
 * ActionInfo. From DEBUG on, the actions are for the debugger and the replay viewer. */
#define ACTION_LIST(HELD, TAPPED, OTHER)                                                           \
    BUTTON_LIST(HELD, ACTION_OMIT, ACTION_OMIT)                                                    \
    OTHER(HOP, "hop", "x", "make a short jump", 4)                                                 \
    OTHER(STEP_LEFT, "step_left", ",", "step one column left", 7)                                  \
    OTHER(STEP_RIGHT, "step_right", ".", "step one column right", 6)                               \
    OTHER(SNEAK, "sneak", "v", "sneak unheard, or run again", 10)                                  \
    BUTTON_LIST(ACTION_OMIT, TAPPED, ACTION_OMIT)                                                  \
    OTHER(AIM, "aim", "b", "aim far, near, or plainly again", 11)                                  \
    OTHER(LOOK_LEFT, "look_left", "z home", "look left", 0)                                        \
    OTHER(LOOK_RIGHT, "look_right", "c end", "look right", 0)                                      \
    OTHER(LOOK_UP, "look_up", "t pageup", "look up", 0)                                            \
    OTHER(LOOK_DOWN, "look_down", "g pagedown", "look down", 0)                                    \
    OTHER(PAUSE, "pause", "p esc", "pause", 0)                                                     \
    OTHER(HELP, "help", "?", "show the keys", 0)                                                   \
    OTHER(HINT, "hint", "i", "offer a hint", 0)                                                    \
    OTHER(QUIT, "quit", "q", "pause; again to quit", 0)                                            \
    OTHER(DEBUG, "debug", "tab", "show what enemies think", 0)                                     \
    OTHER(FOCUS, "focus", "n", "show what the next enemy thinks", 0)                               \
    OTHER(BACK, "back", "[", "go back in time", 0)                                                 \
    OTHER(FORWARD, "forward", "]", "go forward in time", 0)                                        \
    OTHER(SLOWER, "slower", "-", "slow time down", 0)                                              \
    OTHER(FASTER, "faster", "+ =", "speed time up", 0)

#define ACTION_ID(id, ...) ACTION_##id,
typedef enum {
    ACTION_NONE,
    ACTION_LIST(ACTION_ID, ACTION_ID, ACTION_ID) ACTION_COUNT,
    ACTION_FIRST = ACTION_NONE + 1,
} Action;

typedef struct {
    const char *name, *default_keys, *help;
    int solver_rank;      /* the solver tries 1 first, then 2 and so on; 0 never */
    Buttons held, tapped; /* the button of its row, if it is in BUTTON_LIST */
} ActionInfo;

/* The row of ACTION_NONE is zeroed. */
extern const ActionInfo ACTIONS[ACTION_COUNT];

/* Ignores case. ACTION_NONE if there is no such action. */
Action action_named(const char *name);

#endif
