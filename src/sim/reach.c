#include "sim/reach.h"

/* Each distance is a gap between two bodies. */
#define REACH_ACROSS 3.0
#define REACH_UP_AND_DOWN 1.0
#define TAILING_GAP 1.5

static double gap_across(const Body *a, const Body *b)
{
    return fabs(a->position.x - b->position.x) - (a->width + b->width) / 2;
}

static double gap_up_and_down(const Body *a, const Body *b)
{
    return fabs(body_centre(a).y - body_centre(b).y) - (a->height + b->height) / 2;
}

static bool is_in_reach(const Body *player, const Enemy *enemy)
{
    return enemy->usable && !enemy->dying && !enemy->grip &&
           gap_across(player, &enemy->body) <= REACH_ACROSS &&
           gap_up_and_down(player, &enemy->body) <= REACH_UP_AND_DOWN;
}

void reach_ask(World *world)
{
    for (int i = 0; world->status == STATUS_PLAYING && i < world->enemies.count; i++) {
        Enemy *enemy = world->enemies.items[i];
        if (enemy->has_conditions && is_in_reach(&world->player.body, enemy))
            world_notify(world, enemy, (Notice){NOTICE_CAN_USE});
    }
}

Enemy *reach_usable(const World *world)
{
    const Body *player = &world->player.body;
    Enemy *nearest = NULL;
    double least = INFINITY;
    for (int i = 0; world->status == STATUS_PLAYING && i < world->enemies.count; i++) {
        Enemy *enemy = world->enemies.items[i];
        const Body *body = &enemy->body;
        if (!is_in_reach(player, enemy) || (enemy->has_conditions && enemy->refuses_use))
            continue;
        double distance = vec_distance(body_centre(player), body_centre(body));
        if (distance < least && sight_reaches(&world->terrain, player, body, enemy->deck)) {
            nearest = enemy;
            least = distance;
        }
    }
    return nearest;
}

/* A sleeper has no front. */
static bool shows_back(const Enemy *enemy, int direction)
{
    const Params *params = &enemy->params;
    bool matters =
        !enemy->kind->is_thing && !enemy->failed && (enemy->usable || params->touch == TOUCH_KILL);
    bool sleeps = params->vision.range == 0 && enemy->body.velocity.x == 0;
    return matters && !enemy->grip && params->solid == SOLID_NONE && !enemy->senses.sees &&
           enemy->senses.suspicion < 1 && (enemy->body.facing == direction || sleeps);
}

double reach_room_behind(const World *world, int direction)
{
    const Body *player = &world->player.body;
    double room = INFINITY;
    LIST_EACH (Enemy *const, enemy, world->enemies) {
        const Body *body = &(*enemy)->body;
        double gap = gap_across(player, body);
        bool ahead = gap >= 0 && sign_of(body->position.x - player->position.x) == direction;
        if (ahead && gap - TAILING_GAP < room && gap_up_and_down(player, body) < -SKIN &&
            shows_back(*enemy, direction))
            room = greater(gap - TAILING_GAP, 0);
    }
    return room;
}
