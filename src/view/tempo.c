#include "view/tempo.h"

static bool is_eventful(const Camera *camera, const World *world)
{
    const Body *body = &world->player.body;
    return !body->on_ground || body->riding || camera->gliding || world->status != STATUS_PLAYING ||
           world->shots.count || world->thrown.count || world_player_seen(world);
}

int tempo_ticks(const Camera *camera, const World *world)
{
    /* Pages are for a poor link, which withholds frames enough. */
    if (camera->mode == CAMERA_PAGE || is_eventful(camera, world))
        return TEMPO_QUICK;
    const Body *body = &world->player.body;
    if (camera_is_still(body))
        return TEMPO_STILL;
    double x = body->position.x, step = x - body->start.x;
    int ticks = TEMPO_QUICK;
    while (ticks < TEMPO_SLOWEST && int_floor(x + step * ticks) == int_floor(x))
        ticks++;
    return ticks;
}
