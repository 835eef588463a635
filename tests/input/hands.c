#include "hands.h"

#include "support/scene.h"

#include "input/keymap.h"

Hands hands_open(const char *level, Scheme scheme)
{
    Hands hands = {.world = scene_open(level), .controls.scheme = scheme};
    hands.highest = hands_position(&hands).y;
    return hands;
}

void hands_close(Hands *hands)
{
    scene_close(hands->world);
}

void hands_send(Hands *hands, Key key, Motion motion)
{
    Keymap keymap = keymap_default();
    controls_key(&hands->controls, (Keystroke){key, key, motion}, keymap_action(&keymap, key),
                 hands->now);
}

void hands_tap(Hands *hands, Key key)
{
    hands_send(hands, key, MOTION_PRESS);
}

void hands_hold(Hands *hands, Key key, Millis delay, int repeats, Millis gap)
{
    hands_tap(hands, key);
    for (int i = 0; i < repeats; i++) {
        hands_wait(hands, i ? gap : delay);
        hands_tap(hands, key);
    }
}

static Millis next_tick_time(const Hands *hands)
{
    return (hands->ticks + 1) * 1000.0 / TICKS_PER_SECOND;
}

Buttons hands_tick(Hands *hands)
{
    const Player *player = &hands->world->player;
    const Footing footing = {
        .x = player->body.position.x,
        .jump_wall = player_jump_wall(player, &hands->world->terrain),
        .jump_spent = !player->hold.active,
        .can_jump = player_can_jump(player),
        .on_ground = player->body.on_ground,
        .at_brink = player->at_brink,
        .dead = hands->world->status == STATUS_DEAD,
    };
    hands->now = next_tick_time(hands);
    hands->ticks++;
    double speed = player->body.velocity.y;
    Buttons buttons = controls_tick(&hands->controls, &footing, hands->now);
    scene_hold(hands->world, buttons, 1);
    hands->jumps += player->body.velocity.y < lesser(speed, 0);
    hands->highest = lesser(hands->highest, player->body.position.y);
    return buttons;
}

void hands_wait(Hands *hands, Millis time)
{
    Millis end = hands->now + time;
    while (next_tick_time(hands) <= end)
        hands_tick(hands);
    hands->now = end;
}

Vec hands_position(const Hands *hands)
{
    return hands->world->player.body.position;
}

int hands_direction(const Hands *hands)
{
    return buttons_direction(hands->world->player.buttons);
}
