#include "script/state.h"
#include "script/mind.h"
#include "script/species.h"

const CallbackInfo CALLBACKS[CALLBACK_COUNT] = {
    [ON_ENTER] = {"enter"},
    [ON_EXIT] = {"exit"},
    [ON_TICK] = {"tick"},
    [ON_RUN] = {"run"},
    [ON_HURT] = {"on_hurt", true},
    [ON_DEATH] = {"on_death", true},
    [ON_TOUCH] = {"on_touch", true},
    [ON_HEAR] = {"on_hear"},
    [ON_MESSAGE] = {"on_message"},
    [ON_STOMP] = {"on_stomp", true},
    [ON_BUMP] = {"on_bump", true},
    [ON_USE] = {"on_use", true},
    [ON_PEBBLE] = {"on_pebble", true},
    [ON_THROW] = {"on_throw", true},
    [CAN_USE] = {"can_use", true},
};

int callback_named(const char *name)
{
    for (int callback = 0; callback < CALLBACK_COUNT; callback++)
        if (name_equal(CALLBACKS[callback].name, name))
            return callback;
    return -1;
}

void callback_offer_names(Guess *guess)
{
    for (int callback = 0; callback < CALLBACK_COUNT; callback++)
        guess_offer(guess, CALLBACKS[callback].name);
}

int mind_callback(const Mind *mind, Callback callback)
{
    const State *state = mind->state ? mind->state : mind->species->states.items[0];
    return state->callbacks[callback] ? state->callbacks[callback]
                                      : mind->species->common.callbacks[callback];
}

void mind_declare_handlers(Enemy *enemy)
{
    enemy->usable = !enemy->failed && mind_callback(enemy->mind, ON_USE);
    enemy->has_conditions = enemy->usable && mind_callback(enemy->mind, CAN_USE);
    enemy->refuses_use = true; /* until it has been asked */
    enemy->feels_pebbles = !enemy->failed && mind_callback(enemy->mind, ON_PEBBLE);
}
