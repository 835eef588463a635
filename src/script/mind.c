#include "script/mind.h"

#include "script/species.h"

int mind_callback(const Mind *mind, Callback callback)
{
    const State *state = mind->state ? mind->state : mind->species->states.items[0];
    return state->callbacks[callback] ? state->callbacks[callback]
                                      : mind->species->common.callbacks[callback];
}

void mind_declare_handlers(Enemy *enemy)
{
    enemy->usable = !enemy->failed && mind_callback(enemy->mind, ON_USE);
    enemy->feels_pebbles = !enemy->failed && mind_callback(enemy->mind, ON_PEBBLE);
}
