#include "sim/enemy.h"

#include "base/trig.h"

#define FEELER 0.25 /* how far ahead walls and ledges are noticed */

static Cone cone_along_look(const Enemy *enemy, double range, double angle)
{
    const Params *params = &enemy->params;
    Vec axis = params->look == 0 ? (Vec){1, 0} : trig_degrees(params->look);
    axis.x *= enemy->body.facing;
    return (Cone){body_eyes(&enemy->body), axis, range, trig_degrees(angle / 2).x, &enemy->body};
}

Cone enemy_cone(const Enemy *enemy)
{
    return cone_along_look(enemy, enemy->params.vision.range, enemy->params.vision.angle);
}

Cone enemy_beam(const Enemy *enemy)
{
    return cone_along_look(enemy, enemy->params.light.range, enemy->params.light.angle);
}

void enemy_resize(Enemy *enemy, const Terrain *terrain)
{
    Params *params = &enemy->params;
    Body resized = enemy->body;
    resized.width = params->width;
    resized.height = params->height;
    if (!params_collide(params) || body_find_room(&resized, terrain))
        enemy->body = resized;
    params->width = enemy->body.width;
    params->height = enemy->body.height;
}

bool enemy_is_behind_rock(const Enemy *enemy, const Terrain *terrain, Vec point)
{
    Vec centre = body_centre(&enemy->body);
    Cell cell = cell_at(centre);
    return enemy->params.body == BODY_FIXED && !terrain->level->rules->reach_ignores_walls &&
           !terrain_is(terrain, cell.column, cell.row, TRAIT_SOLID) &&
           !sight_clear(terrain, point, centre);
}

void enemy_face(Enemy *enemy, Vec point)
{
    if (point.x != enemy->body.position.x)
        enemy->body.facing = sign_of(point.x - enemy->body.position.x);
    enemy->steering.turned = true;
}

bool enemy_jump(Enemy *enemy, const Terrain *terrain, double height)
{
    if (enemy->params.body != BODY_WALKER || !enemy->body.on_ground || height <= 0)
        return false;
    body_launch(&enemy->body, physics_launch_speed(&terrain->level->physics, height));
    return true;
}

bool enemy_wall_ahead(const Enemy *enemy, const Terrain *terrain, int direction)
{
    return body_room_x(&enemy->body, terrain, direction * FEELER) != direction * FEELER;
}

bool enemy_ledge_ahead(const Enemy *enemy, const Terrain *terrain, int direction)
{
    return enemy->body.on_ground &&
           body_room_to_brink(&enemy->body, terrain, direction * FEELER, 0) != direction * FEELER;
}

static Vec move_and_bump(Body *body, const Terrain *terrain, Vec move, bool ledges)
{
    Vec bump = {0, 0};
    if (body_move_x(body, terrain, move.x))
        bump.x = -sign_of(move.x);
    if (body_move_y(body, terrain, move.y, ledges))
        bump.y = -sign_of(move.y);
    return bump;
}

Vec walker_step(Body *body, const Terrain *terrain, double dx, bool ledges)
{
    bool was_on_ground = body->on_ground;
    body->velocity.y = physics_fall(&terrain->level->physics, body->velocity.y, NULL, false);
    Vec bump = move_and_bump(body, terrain, (Vec){dx, body->velocity.y * TICK_SECONDS}, ledges);
    if (was_on_ground && body->on_ground)
        bump.y = 0;
    body_spring(body, terrain);
    return bump;
}

static void accelerate(Enemy *enemy, const Terrain *terrain)
{
    const Steering *steering = &enemy->steering;
    Body *body = &enemy->body;
    if (steering->pushed && !steering->steered)
        return;
    Vec wanted = vec_limit(steering->wanted, steering->top_speed);
    double most = enemy->params.accel * TICK_SECONDS;
    if (enemy->params.body == BODY_WALKER)
        body->velocity.x =
            approach(body->velocity.x, wanted.x, most * body_traction(body, terrain));
    else
        body->velocity = vec_add(body->velocity, vec_limit(vec_sub(wanted, body->velocity), most));
    if (fabs(wanted.x) > SKIN && !steering->turned)
        body->facing = sign_of(wanted.x);
}

static bool walk(Enemy *enemy, const Terrain *terrain)
{
    Body *body = &enemy->body;
    Journey *journey = &enemy->journey;
    if (journey->leaping)
        body->velocity.x = journey->leap_speed;
    else
        accelerate(enemy, terrain);
    double dx = body->velocity.x * TICK_SECONDS;
    if (body->on_ground && !enemy->steering.drop && !journey->leaping) {
        double allowed = body_room_to_brink(body, terrain, dx, 0),
               trodden = enemy->steering.trodden;
        if (trodden * dx > 0 && fabs(trodden) > fabs(allowed))
            allowed = fabs(trodden) < fabs(dx) ? trodden : dx;
        if (allowed != dx)
            body->velocity.x = 0;
        dx = allowed;
    }
    bool was_on_ground = body->on_ground;
    enemy->bump = walker_step(body, terrain, dx, !journey->dropping);
    journey->dropping = false;
    if (body->on_ground && (!was_on_ground || body->velocity.x == 0))
        journey->leaping = false;
    return !body_spiked(body, terrain) && !body_fell_out(body, terrain);
}

bool enemy_move(Enemy *enemy, const Terrain *terrain)
{
    Body *body = &enemy->body;
    if (enemy->params.body == BODY_WALKER)
        return walk(enemy, terrain);
    accelerate(enemy, terrain);
    Vec move = vec_scale(body->velocity, TICK_SECONDS);
    if (enemy->params.body == BODY_FLYER) {
        enemy->bump = move_and_bump(body, terrain, move, false);
    } else if (enemy->params.body == BODY_GHOST) {
        move = vec_add(body->position, move);
        body->position =
            (Vec){clamp(move.x, -FARTHEST, FARTHEST), clamp(move.y, -FARTHEST, FARTHEST)};
        body->on_ground = false;
    } else {
        body->velocity = (Vec){0, 0};
    }
    return true;
}
