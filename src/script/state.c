#include "script/state.h"

const CallbackInfo CALLBACKS[CALLBACK_COUNT] = {
    [ON_ENTER] = {"enter"},    [ON_EXIT] = {"exit"},    [ON_TICK] = {"tick"},
    [ON_RUN] = {"run"},        [ON_HURT] = {"on_hurt"}, [ON_DEATH] = {"on_death"},
    [ON_TOUCH] = {"on_touch"}, [ON_HEAR] = {"on_hear"}, [ON_MESSAGE] = {"on_message"},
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
