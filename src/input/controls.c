#include "input/controls.h"

#include "base/vec.h"

#include <stddef.h>

#define NOTICE_HALT_MS 450 /* a slow link's round trip, and the time that it takes to react */

enum { USE_WAIT_TICKS = 15 };

const char *const SCHEME_NAMES[] = {"auto", "held", "latched", NULL};

bool controls_are_held(const Controls *controls)
{
    /* Some terminals claim the protocol and send no releases, so a claim alone is not enough. */
    if (controls->scheme == SCHEME_AUTO)
        return controls->saw_release;
    return controls->scheme == SCHEME_HELD && (controls->saw_release || !controls->lacks_protocol);
}

/* Both sets follow every key, so that either can take over in the middle of a run. */
void controls_key(Controls *controls, Keystroke stroke, Action action, Millis now)
{
    held_key(&controls->held, stroke, action);
    if (stroke.motion == MOTION_RELEASE) {
        controls->saw_release = true;
        return;
    }
    /* The latch goes by actions, and must not take two keys of one action for a repeat. */
    if (stroke.physical != controls->last_key)
        latch_press(&controls->latch, ACTION_NONE, now);
    controls->last_key = stroke.physical;
    bool acts_once = action == ACTION_JUMP || action == ACTION_HOP || ACTIONS[action].tapped ||
                     stance_is_changed_by(action);
    if (!acts_once || stroke.motion == MOTION_PRESS)
        latch_press(&controls->latch, action, now);
}

void controls_learn(Controls *controls, bool has_protocol)
{
    controls->lacks_protocol = !has_protocol;
    /* A key that was tapped before the protocol took effect will never be released. */
    controls->held.count = 0;
}

void controls_stop(Controls *controls)
{
    held_stop(&controls->held);
    controls->use_ticks = 0;
    latch_stop(&controls->latch);
}

void controls_pause(Controls *controls, const PlayerStatus *player)
{
    held_stop(&controls->held);
    controls->use_ticks = 0;
    /* A latched jump goes on, or pausing over spikes would drop the player into them. */
    if (player->on_ground || controls_are_held(controls))
        latch_pause(&controls->latch, player);
}

void controls_begin(Controls *controls)
{
    controls_stop(controls);
    controls->held.stance = controls->latch.stance = (Stance){0};
}

void controls_take_up(Controls *controls, Buttons buttons)
{
    latch_take_up(&controls->latch, buttons);
    controls->held.stance = controls->latch.stance =
        (Stance){(buttons & BUTTON_SNEAK) != 0, buttons & (BUTTON_FAR | BUTTON_NEAR)};
}

/* Over a slow link one has to press early, so a use that found nobody waits, as a jump does. */
static Buttons late_use(Controls *controls, const PlayerStatus *player, Buttons buttons)
{
    int left = player->has_used ? 0 : controls->use_ticks;
    /* The world sees a new press only after a tick without the button. */
    bool again = left > 0 && left < USE_WAIT_TICKS && player->can_use;
    controls->use_ticks = buttons & BUTTON_USE ? USE_WAIT_TICKS : again ? 0 : int_max(left - 1, 0);
    return again ? BUTTON_USE : 0;
}

Buttons controls_tick(Controls *controls, const PlayerStatus *player, Millis now)
{
    Buttons held = held_tick(&controls->held, player);
    bool had_halted = latch_has_halted(&controls->latch);
    Buttons latched = latch_tick(&controls->latch, player, now);
    if (!had_halted && latch_has_halted(&controls->latch))
        controls->latch.unseen_until = now + NOTICE_HALT_MS;
    Buttons buttons = controls_are_held(controls) ? held : latched;
    /* The sets tell repeats from presses in different ways, so the one in use has the last word. */
    controls->held.stance = controls->latch.stance = controls_stance(controls);
    return buttons | late_use(controls, player, buttons);
}

Stance controls_stance(const Controls *controls)
{
    return controls_are_held(controls) ? controls->held.stance : controls->latch.stance;
}

int controls_latched_direction(const Controls *controls)
{
    const Latch *latch = &controls->latch;
    bool runs_on = latch->pace == PACE_LATCHED || latch->at_brink;
    return runs_on && !controls_are_held(controls) ? latch->direction : 0;
}
