#include "input/player_status.h"

#include "sim/world.h"

PlayerStatus player_status(const World *world)
{
    const Player *player = &world->player;
    return (PlayerStatus){
        .x = player->body.position.x,
        .format = world->level->format,
        .jump_wall = player_jump_wall(player, &world->terrain),
        .jump_spent = !player->hold.active,
        .can_jump = player_can_jump(player),
        .on_ground = player->body.on_ground,
        .at_brink = player->at_brink,
        .dead = world->status == STATUS_DEAD,
    };
}
