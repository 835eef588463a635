#include "solve/key_choices.h"

static Millis now_in(const World *world)
{
    return world->tally.tick * 1000.0 / TICKS_PER_SECOND;
}

static bool would_be_a_repeat(const World *world, const Latch *latch, Action key)
{
    /* The spare millisecond keeps rounding from deciding at a pace of exactly 200 ms. */
    return key == latch->series.action && now_in(world) - latch->series.last <= LATCH_QUICK_MS + 1;
}

static bool can_drop(const World *world)
{
    const Body *body = &world->player.body;
    return body->on_ground && body_room_y(body, &world->terrain, 1, false) > SKIN;
}

static bool has_effect(const World *world, const Latch *latch, const PlayerStatus *player,
                       Action key)
{
    switch (key) {
    case ACTION_LEFT: return latch->direction != -1 || player->at_brink;
    case ACTION_RIGHT: return latch->direction != 1 || player->at_brink;
    case ACTION_DOWN: return latch->direction || can_drop(world);
    case ACTION_JUMP:
    case ACTION_HOP:
        return (player->can_jump || player->jump_wall) && !(world->buttons & BUTTON_JUMP);
    default: return player->on_ground && !latch->direction;
    }
}

int key_choices(const World *world, const Latch *latch, Action keys[KEY_CHOICES_MAX])
{
    static const Action KEYS[KEY_CHOICES_MAX - 1] = {
        ACTION_RIGHT, ACTION_LEFT,       ACTION_JUMP,      ACTION_HOP,
        ACTION_DOWN,  ACTION_STEP_RIGHT, ACTION_STEP_LEFT,
    };
    PlayerStatus player = player_status(world);
    int count = 0;
    keys[count++] = ACTION_NONE;
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (has_effect(world, latch, &player, KEYS[i]) && !would_be_a_repeat(world, latch, KEYS[i]))
            keys[count++] = KEYS[i];
    return count;
}

Buttons key_choice_buttons(const World *world, Latch *latch, Action key)
{
    PlayerStatus player = player_status(world);
    if (key != ACTION_NONE)
        latch_press(latch, key, now_in(world));
    return latch_tick(latch, &player, now_in(world));
}

uint64_t key_choice_hash(const World *world, const Latch *latch)
{
    return latch_hash(latch, now_in(world));
}
