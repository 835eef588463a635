#include "input/action.h"

#include "base/names.h"

const ActionInfo ACTIONS[ACTION_COUNT] = {
    [ACTION_LEFT] = {"left", "left a h", "run left"},
    [ACTION_RIGHT] = {"right", "right d l", "run right"},
    [ACTION_DOWN] = {"down", "down s j", "stop, or drop through a ledge"},
    [ACTION_JUMP] = {"jump", "space up w k", "jump, also off a wall"},
    [ACTION_HOP] = {"hop", "x", "make a short jump"},
    [ACTION_STEP_LEFT] = {"step_left", ",", "step one column left"},
    [ACTION_STEP_RIGHT] = {"step_right", ".", "step one column right"},
    [ACTION_RETRY] = {"retry", "r", "return to the checkpoint"},
    [ACTION_PAUSE] = {"pause", "p esc", "pause"},
    [ACTION_HELP] = {"help", "?", "show the keys"},
    [ACTION_QUIT] = {"quit", "q", "pause; again to quit"},
    [ACTION_DEBUG] = {"debug", "tab", "show what enemies think"},
    [ACTION_BACK] = {"back", "[", "go back in time"},
    [ACTION_FORWARD] = {"forward", "]", "go forward in time"},
    [ACTION_SLOWER] = {"slower", "-", "slow time down"},
    [ACTION_FASTER] = {"faster", "+ =", "speed time up"},
};

Action action_named(const char *name)
{
    for (Action action = ACTION_FIRST; action < ACTION_COUNT; action++)
        if (name_equal(ACTIONS[action].name, name))
            return action;
    return ACTION_NONE;
}
