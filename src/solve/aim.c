#include "solve/aim.h"

#include "sim/pebbles.h"
#include "sim/reach.h"
#include "sim/senses.h"

#define FLIGHT_SECONDS 0.75 /* of a pebble, for which a listener walks on */
#define LANDING_GRAIN 4.0

static bool would_be_heard(const World *world, Vec landing)
{
    LIST_EACH (Enemy *const, enemy, world->enemies) {
        Vec walked = {(*enemy)->body.velocity.x * FLIGHT_SECONDS, 0};
        if (senses_hear(*enemy, &(Noise){vec_sub(landing, walked), NOISE_PEBBLE}))
            return true;
    }
    return false;
}

static uint64_t aim_of_throw(const World *world)
{
    if (!world->pebbles)
        return 0;
    Forecast forecast = pebbles_forecast(world);
    if (forecast.struck)
        return hash_int(ACTION_THROW, forecast.struck->id);
    if (!forecast.lands || !would_be_heard(world, forecast.landing))
        return 0;
    return hash_int(hash_int(ACTION_THROW, int_round(forecast.landing.x / LANDING_GRAIN)),
                    int_round(forecast.landing.y / LANDING_GRAIN));
}

static uint64_t aim_of_use(const World *world)
{
    const Enemy *used = reach_usable(world);
    return used ? hash_int(ACTION_USE, used->id) : 0;
}

uint64_t aim_of(const World *world, Action key)
{
    return key == ACTION_THROW ? aim_of_throw(world) : key == ACTION_USE ? aim_of_use(world) : 0;
}
