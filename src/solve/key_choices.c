#include "solve/key_choices.h"

#include "sim/hands.h"
#include "sim/reach.h"
#include "sim/senses.h"

#define FLIGHT_SECONDS 0.75 /* of a pebble, for which a listener walks on */
#define LANDING_GRAIN 4.0
#define SNEAK_MARGIN 7.0 /* how far out of earshot it may begin to sneak */

static bool would_be_heard(const World *world, Vec landing)
{
    LIST_EACH (Enemy *const, enemy, world->enemies) {
        Vec walked = {(*enemy)->body.velocity.x * FLIGHT_SECONDS, 0};
        if (senses_hear(world, *enemy, &(Noise){vec_sub(landing, walked), NOISE_PEBBLE}))
            return true;
    }
    return false;
}

static uint64_t aim_of_throw(const World *world)
{
    if (!world->pebbles && !world->held)
        return 0;
    Forecast forecast = hands_forecast(world);
    if (forecast.struck)
        return hash_int(ACTION_THROW, forecast.struck->id);
    if (!forecast.lands || !(world->held || would_be_heard(world, forecast.landing)))
        return 0;
    return hash_int(hash_int(ACTION_THROW, int_round(forecast.landing.x / LANDING_GRAIN)),
                    int_round(forecast.landing.y / LANDING_GRAIN));
}

/* The aim of the next arc that has one, if that is not what the present arc has. */
static uint64_t aim_of_other_arc(const World *world)
{
    World guess = *world;
    Stance stance = {.arc = world->buttons & (BUTTON_NEAR | BUTTON_FAR)};
    uint64_t present = aim_of_throw(world), aim = 0;
    for (int presses = 0; presses < 2 && (!aim || aim == present); presses++) {
        stance_press(&stance, ACTION_AIM);
        guess.buttons = stance.arc;
        aim = aim_of_throw(&guess);
    }
    return aim && aim != present ? hash_word(ACTION_AIM, aim) : 0;
}

static bool is_near_a_listener(const World *world)
{
    LIST_EACH (Enemy *const, enemy, world->enemies) {
        double range = (*enemy)->params.step_hearing;
        if (range > 0 && vec_distance((*enemy)->body.position, world->player.body.position) <
                             range + SNEAK_MARGIN)
            return true;
    }
    return false;
}

static uint64_t aim_of_use(const World *world)
{
    const Enemy *used = reach_usable(world);
    return used ? hash_int(ACTION_USE, used->id) : 0;
}

uint64_t key_choice_aim(const World *world, Action key)
{
    return key == ACTION_THROW ? aim_of_throw(world) : key == ACTION_USE ? aim_of_use(world) : 0;
}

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
        return (player->can_jump || player->jump_wall || player->can_air_jump) &&
               !(world->buttons & BUTTON_JUMP);
    case ACTION_STEP_LEFT:
    case ACTION_STEP_RIGHT: return player->on_ground && !latch->direction;
    case ACTION_USE:
    case ACTION_THROW: return key_choice_aim(world, key) != 0;
    case ACTION_SNEAK: return latch->stance.sneaks || world->held || is_near_a_listener(world);
    case ACTION_AIM:
        return player->on_ground && (!latch->direction || player->at_brink) &&
               aim_of_other_arc(world);
    default: return true;
    }
}

int key_choices(const World *world, const Latch *latch, Action keys[KEY_CHOICES_MAX])
{
    Action ranked[ACTION_COUNT + 1] = {0};
    for (Action action = ACTION_FIRST; action < ACTION_COUNT; action++)
        ranked[ACTIONS[action].solver_rank] = action;
    PlayerStatus player = player_status(world);
    int count = 0;
    keys[count++] = ACTION_NONE;
    for (const Action *key = ranked + 1; *key; key++)
        if (has_effect(world, latch, &player, *key) && !would_be_a_repeat(world, latch, *key))
            keys[count++] = *key;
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
