#include "sim/steer.h"

#include "base/trig.h"

#define LONGEST_LEAD 1.0 /* seconds that pursue and evade look ahead */
#define UNDERFOOT 0.25   /* a walker does not seek what is this near on x, or it would spin */
#define WAYPOINT_REACH 0.5

const Field STEER_FIELDS[] = {
    NUMBER_FIELD(SteerOptions, weight, -1000, 1000),
    NUMBER_FIELD(SteerOptions, speed, 0, SPEED_LIMIT),
    NUMBER_FIELD(SteerOptions, slow_radius, 0, 1000),
    NUMBER_FIELD(SteerOptions, radius, 0, 1000),
    NUMBER_FIELD(SteerOptions, distance, 0, 1000),
    NUMBER_FIELD(SteerOptions, jitter, 0, 360),
    NUMBER_FIELD(SteerOptions, pause, 0, 3600),
    FLAG_FIELD(SteerOptions, drop),
    {0},
};

SteerOptions steer_defaults(const Enemy *enemy)
{
    return (SteerOptions){.weight = 1,
                          .speed = enemy->params.speed,
                          .slow_radius = 3,
                          .radius = 4,
                          .distance = 3,
                          .jitter = 20};
}

Target target_body(const Enemy *enemy, const Body *body, Vec velocity)
{
    return (Target){vec_sub(body_centre(body), body_centre(&enemy->body)), velocity};
}

Target target_point(const Enemy *enemy, Vec point, Vec velocity)
{
    return (Target){vec_sub(point, enemy->body.position), velocity};
}

static bool walks(const Enemy *enemy)
{
    return enemy->params.body == BODY_WALKER;
}

/* The part of an offset that this body can steer along. */
static Vec steerable(const Enemy *enemy, Vec offset)
{
    return walks(enemy) ? (Vec){offset.x, 0} : offset;
}

void steer_towards(Enemy *enemy, Vec velocity, const SteerOptions *options)
{
    Steering *steering = &enemy->steering;
    steering->steered = true;
    steering->drop |= options->drop;
    steering->wanted =
        vec_add(steering->wanted, vec_scale(steerable(enemy, velocity), options->weight));
    steering->top_speed = greater(steering->top_speed, options->speed);
}

void steer_seek(Enemy *enemy, Target target, const SteerOptions *options)
{
    Vec way = vec_unit(steerable(enemy, target.offset));
    bool there = walks(enemy) && fabs(target.offset.x) < UNDERFOOT;
    steer_towards(enemy, vec_scale(way, there ? 0 : options->speed), options);
}

void steer_flee(Enemy *enemy, Target target, const SteerOptions *options)
{
    steer_towards(enemy, vec_scale(vec_unit(steerable(enemy, target.offset)), -options->speed),
                  options);
}

void steer_arrive(Enemy *enemy, Target target, const SteerOptions *options)
{
    Vec offset = steerable(enemy, target.offset);
    double distance = vec_length(offset);
    double part = distance < options->slow_radius ? distance / options->slow_radius : 1;
    steer_towards(enemy, vec_scale(vec_unit(offset), options->speed * part), options);
}

static Target lead(Target target, double speed)
{
    double seconds =
        speed > 0 ? lesser(vec_length(target.offset) / speed, LONGEST_LEAD) : LONGEST_LEAD;
    target.offset = vec_add(target.offset, vec_scale(target.velocity, seconds));
    return target;
}

void steer_pursue(Enemy *enemy, Target target, const SteerOptions *options)
{
    steer_seek(enemy, lead(target, options->speed), options);
}

void steer_evade(Enemy *enemy, Target target, const SteerOptions *options)
{
    steer_flee(enemy, lead(target, options->speed), options);
}

static bool blocked(const Enemy *enemy, const Terrain *terrain, int direction,
                    const SteerOptions *options)
{
    if (enemy->params.body == BODY_GHOST)
        return false;
    return enemy_wall_ahead(enemy, terrain, direction) ||
           (walks(enemy) && !options->drop && enemy_ledge_ahead(enemy, terrain, direction));
}

void steer_wander(Enemy *enemy, const Terrain *terrain, const SteerOptions *options)
{
    const Body *body = &enemy->body;
    double turn = (2 * random_unit(&enemy->random) - 1) * options->jitter;
    enemy->wander.degrees = fmod(enemy->wander.degrees + turn, 360);
    Vec ahead = vec_unit(steerable(enemy, body->velocity));
    if (ahead.x == 0 && ahead.y == 0)
        ahead.x = body->facing;
    Vec offset = vec_add(vec_scale(ahead, options->distance),
                         vec_scale(trig_degrees(enemy->wander.degrees), options->radius));
    if (offset.x != 0 && blocked(enemy, terrain, sign_of(offset.x), options)) {
        /* Mirror the point, or the body would lean on the obstacle until it drifted away. */
        enemy->wander.degrees = offset.x > 0 ? 180 : 0;
        offset.x = -offset.x;
    }
    steer_towards(enemy, vec_scale(vec_unit(steerable(enemy, offset)), options->speed), options);
}

void steer_separate(Enemy *enemy, Enemy *const *others, int count, const SteerOptions *options)
{
    Vec sum = {0, 0};
    for (int i = 0; i < count; i++) {
        Vec away = vec_sub(body_centre(&enemy->body), body_centre(&others[i]->body));
        if (vec_length(away) < SKIN)
            away = (Vec){enemy->id < others[i]->id ? -1 : 1, 0};
        sum = vec_add(sum, vec_scale(away, 1 / vec_dot(away, away)));
    }
    steer_towards(enemy, vec_scale(vec_unit(steerable(enemy, sum)), options->speed), options);
}

static Vec next_stop(Enemy *enemy, const Level *level)
{
    Patrol *patrol = &enemy->patrol;
    patrol->stop %= enemy->params.route.count;
    int digit = enemy->params.route.digits[patrol->stop];
    if (patrol->found != digit + 1 &&
        !level_nearest_waypoint(level, digit, enemy->home, &patrol->waypoint))
        patrol->waypoint = enemy->home;
    patrol->found = digit + 1;
    return patrol->waypoint;
}

/* The way to the next stop of the route; zero on arriving, or on getting as near as it can. */
static Vec follow_route(Enemy *enemy, const Terrain *terrain, const SteerOptions *options)
{
    Vec offset = steerable(enemy, vec_sub(next_stop(enemy, terrain->level), enemy->body.position));
    double reach = greater(WAYPOINT_REACH, options->speed * TICK_SECONDS);
    bool stuck = fabs(offset.y) <= reach && offset.x != 0 &&
                 blocked(enemy, terrain, sign_of(offset.x), options);
    if (vec_length(offset) > reach && !stuck)
        return vec_unit(offset);
    enemy->patrol.stop++;
    return (Vec){0, 0};
}

/* Straight ahead; zero at an obstacle, after which it turns. */
static Vec pace(Enemy *enemy, const Terrain *terrain, const SteerOptions *options)
{
    int direction = enemy->patrol.heading ? enemy->patrol.heading : enemy->body.facing;
    bool turn = blocked(enemy, terrain, direction, options);
    enemy->patrol.heading = turn ? -direction : 0;
    return (Vec){turn ? 0 : direction, 0};
}

void steer_patrol(Enemy *enemy, const Terrain *terrain, int tick, const SteerOptions *options)
{
    Patrol *patrol = &enemy->patrol;
    if (patrol->last_tick < tick - 1)
        patrol->resting = patrol->heading = 0;
    patrol->last_tick = tick;
    patrol->drops = options->drop;
    Vec way = {0, 0};
    if (patrol->resting > 0) {
        patrol->resting--;
    } else {
        way = enemy->params.route.count ? follow_route(enemy, terrain, options)
                                        : pace(enemy, terrain, options);
        if (way.x == 0 && way.y == 0)
            patrol->resting = ticks_in(options->pause);
    }
    steer_towards(enemy, vec_scale(way, options->speed), options);
}
