#include "typist.h"

#include "support/scene.h"

#include "input/keymap.h"

Typist typist_open(const char *level, Scheme scheme)
{
    Typist typist = {.world = scene_open(level), .controls.scheme = scheme};
    typist.highest = typist_position(&typist).y;
    return typist;
}

void typist_close(Typist *typist)
{
    scene_close(typist->world);
}

void typist_send(Typist *typist, Key key, Motion motion)
{
    Keymap keymap = keymap_default();
    Keystroke stroke = {key, key, motion};
    controls_key(&typist->controls, stroke, keymap_action(&keymap, stroke), typist->now);
}

void typist_tap(Typist *typist, Key key)
{
    typist_send(typist, key, MOTION_PRESS);
}

void typist_hold(Typist *typist, Key key, Millis delay, int repeats, Millis gap)
{
    typist_tap(typist, key);
    for (int i = 0; i < repeats; i++) {
        typist_wait(typist, i ? gap : delay);
        typist_tap(typist, key);
    }
}

static Millis next_tick_time(const Typist *typist)
{
    return (typist->ticks + 1) * 1000.0 / TICKS_PER_SECOND;
}

Buttons typist_tick(Typist *typist)
{
    const Player *player = &typist->world->player;
    PlayerStatus status = player_status(typist->world);
    typist->now = next_tick_time(typist);
    typist->ticks++;
    double speed = player->body.velocity.y;
    Buttons buttons = controls_tick(&typist->controls, &status, typist->now);
    scene_hold(typist->world, buttons, 1);
    typist->jumps += player->body.velocity.y < lesser(speed, 0);
    typist->highest = lesser(typist->highest, player->body.position.y);
    return buttons;
}

void typist_wait(Typist *typist, Millis time)
{
    Millis end = typist->now + time;
    while (next_tick_time(typist) <= end)
        typist_tick(typist);
    typist->now = end;
}

Vec typist_position(const Typist *typist)
{
    return typist->world->player.body.position;
}

int typist_direction(const Typist *typist)
{
    return buttons_direction(typist->world->player.buttons);
}
