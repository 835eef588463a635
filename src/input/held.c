#include "input/held.h"

#include <string.h>

enum { SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT };

/* Of left and right, the later one wins. */
static Buttons overlay(Buttons earlier, Buttons later)
{
    return (later & SIDEWAYS ? earlier & ~(Buttons)SIDEWAYS : earlier) | later;
}

static int find(const Held *held, Key physical)
{
    for (int i = 0; i < held->count; i++)
        if (held->down[i].physical == physical)
            return i;
    return -1;
}

static void lift(Held *held, int index)
{
    held->count--;
    memmove(held->down + index, held->down + index + 1,
            (size_t)(held->count - index) * sizeof held->down[0]);
}

static void push(Held *held, Key physical, Action action)
{
    if (held->count == HELD_MOST_KEYS)
        lift(held, 0);
    held->down[held->count].physical = physical;
    held->down[held->count++].action = action;
    held->tapped = overlay(held->tapped, action == ACTION_HOP ? BUTTON_JUMP : ACTIONS[action].held);
}

void held_key(Held *held, Keystroke stroke, Action action)
{
    int index = find(held, stroke.physical);
    if (index >= 0 && stroke.motion != MOTION_REPEAT)
        lift(held, index);
    if (stroke.motion == MOTION_RELEASE)
        return;
    if (index < 0 || stroke.motion == MOTION_PRESS)
        push(held, stroke.physical, action);
    if (stroke.motion == MOTION_PRESS) {
        held->tapped |= ACTIONS[action].tapped;
        stance_press(&held->stance, action);
    }
    if (action == ACTION_STEP_LEFT || action == ACTION_STEP_RIGHT)
        held->step = column_step_towards(action == ACTION_STEP_LEFT ? -1 : 1);
}

Buttons held_tick(Held *held, const PlayerStatus *player)
{
    Buttons buttons = 0;
    for (int i = 0; i < held->count; i++)
        buttons = overlay(buttons, ACTIONS[held->down[i].action].held);
    buttons = overlay(buttons, held->tapped);
    /* The world sees a new jump or tap only after a tick without one, so that press waits its turn.
     */
    Buttons waiting = held->previous & ~(Buttons)(SIDEWAYS | BUTTON_DOWN);
    /* On stairs it waits for the ground too, unless the player has turned away from the wall. */
    if (player->at_step && (buttons & held->previous & SIDEWAYS))
        waiting |= BUTTON_JUMP;
    held->tapped &= waiting;
    buttons &= ~held->tapped;
    held->previous = buttons;

    buttons |= stance_buttons(held->stance, player);
    if ((buttons & SIDEWAYS) || player->dead)
        held->step = (ColumnStep){0};
    int step = column_step_tick(&held->step, player->x);
    return step ? buttons | buttons_towards(step) | BUTTON_CAREFUL : buttons;
}

void held_stop(Held *held)
{
    *held = (Held){.stance = held->stance};
}
