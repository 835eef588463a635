#include "script/state.h"

const CallbackInfo CALLBACKS[CALLBACK_COUNT] = {
    [ON_ENTER] = {"enter"},
    [ON_EXIT] = {"exit"},
    [ON_TICK] = {"tick"},
    [ON_RUN] = {"run"},
    [ON_HURT] = {"on_hurt", 0, true},
    [ON_DEATH] = {"on_death", 0, true},
    [ON_TOUCH] = {"on_touch", 0, true},
    [ON_HEAR] = {"on_hear"},
    [ON_MESSAGE] = {"on_message"},
    [ON_STOMP] = {"on_stomp", FORMAT_2, true},
    [ON_BUMP] = {"on_bump", FORMAT_2, true},
    [ON_USE] = {"on_use", FORMAT_2, true},
    [ON_PEBBLE] = {"on_pebble", FORMAT_2, true},
};

int callback_named(const char *name, int format)
{
    for (int callback = 0; callback < CALLBACK_COUNT; callback++)
        if (name_equal(CALLBACKS[callback].name, name) && CALLBACKS[callback].since <= format)
            return callback;
    return -1;
}

void callback_offer_names(Guess *guess)
{
    for (int callback = 0; callback < CALLBACK_COUNT; callback++)
        guess_offer_since(guess, CALLBACKS[callback].name, CALLBACKS[callback].since);
}
