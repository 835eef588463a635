#include "input/action.h"

#include "base/names.h"

#define HELD(id, ...) [ACTION_##id] = {__VA_ARGS__, BUTTON_##id, 0},
#define TAPPED(id, ...) [ACTION_##id] = {__VA_ARGS__, 0, BUTTON_##id},
#define OTHER(id, ...) [ACTION_##id] = {__VA_ARGS__, 0, 0},
const ActionInfo ACTIONS[ACTION_COUNT] = {ACTION_LIST(HELD, TAPPED, OTHER)};

Action action_named(const char *name)
{
    for (Action action = ACTION_FIRST; action < ACTION_COUNT; action++)
        if (name_equal(ACTIONS[action].name, name))
            return action;
    return ACTION_NONE;
}
