#include "input/stance.h"

bool stance_is_changed_by(Action action)
{
    return action == ACTION_SNEAK || action == ACTION_AIM;
}

void stance_press(Stance *stance, Action action)
{
    if (action == ACTION_SNEAK)
        stance->sneaks = !stance->sneaks;
    else if (action == ACTION_AIM)
        stance->arc = !stance->arc ? BUTTON_FAR : stance->arc == BUTTON_FAR ? BUTTON_NEAR : 0;
}

Buttons stance_buttons(Stance stance, const PlayerStatus *player)
{
    return stance.arc | (stance.sneaks && player->on_ground ? BUTTON_SNEAK : 0);
}
