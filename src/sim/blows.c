#include "sim/blows.h"

#include "sim/contact.h"
#include "sim/decks.h"
#include "sim/roster.h"

bool blows_queue(World *world, Blow blow)
{
    if (world->blows.count == WORLD_MAX_BLOWS)
        return false;
    ARENA_PUSH(world->arena, world->blows, blow);
    return true;
}

/* The body's own velocity is left alone. */
static void shove(Body *body, const Terrain *terrain, Vec velocity, bool stands)
{
    Vec move = vec_scale(velocity, TICK_SECONDS);
    body->position.x += body_room_x(body, terrain, move.x);
    double dy = body_room_y(body, terrain, move.y, stands);
    body->position.y = clamp(body->position.y + dy, -FARTHEST, FARTHEST);
    if (dy < -SKIN) {
        body->on_ground = false;
        body->riding = NULL;
    }
}

bool blows_have_room(World *world, int id, Vec feet)
{
    Terrain terrain = world->terrain;
    const Enemy *enemy = roster_find(world, id);
    terrain.own_deck = enemy ? enemy->deck : NULL;
    if (enemy ? enemy->grip == GRIP_HELD : id != 0 || world->status != STATUS_PLAYING)
        return false;
    if (enemy && decks_would_trap(world, enemy, feet))
        return false;
    return (enemy && enemy->params.body == BODY_GHOST) ||
           !terrain_blocks(&terrain, body_box_at(enemy ? &enemy->body : &world->player.body, feet));
}

static void place(World *world, int id, Vec feet)
{
    Enemy *enemy = roster_find(world, id);
    if (!blows_have_room(world, id, feet))
        return;
    if (enemy) {
        world->terrain.own_deck = enemy->deck;
        roster_move_to(world, enemy, feet);
        world->terrain.own_deck = NULL;
        decks_jump(world, enemy);
    } else {
        world->player.body.position = feet;
        body_settle(&world->player.body, &world->terrain);
    }
}

void blows_conceal(World *world, int id)
{
    Enemy *enemy = roster_find(world, id);
    if (enemy || id == 0)
        (enemy ? &enemy->body : &world->player.body)->concealed_at = world->time;
}

static void land_on_enemy(World *world, Enemy *enemy, const Blow *blow)
{
    Body *body = &enemy->body;
    roster_hurt(world, enemy, blow->wound);
    world->terrain.own_deck = enemy->deck;
    if (params_collide(&enemy->params)) {
        shove(body, &world->terrain, blow->push, enemy->params.body == BODY_WALKER);
    } else if (enemy->params.body == BODY_GHOST) {
        Vec to = vec_add(body->position, vec_scale(blow->push, TICK_SECONDS));
        body->position = (Vec){clamp(to.x, -FARTHEST, FARTHEST), clamp(to.y, -FARTHEST, FARTHEST)};
    }
    world->terrain.own_deck = NULL;
}

void blows_land(World *world)
{
    if (!world->blows.count)
        return;
    crowd_forget(world->crowd);
    LIST_EACH (const Blow, blow, world->blows) {
        Enemy *enemy = roster_find(world, blow->target);
        if (blow->type == BLOW_PLACE)
            place(world, blow->target, blow->place);
        else if (blow->type == BLOW_CONCEAL)
            blows_conceal(world, blow->target);
        else if (enemy)
            land_on_enemy(world, enemy, blow);
        else if (blow->target == 0 && blow->wound.amount > 0)
            contact_kill(world);
        else if (blow->target == 0 && world->status == STATUS_PLAYING)
            shove(&world->player.body, &world->terrain, blow->push, true);
    }
    world->blows.count = 0;
}
