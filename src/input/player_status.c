#include "input/player_status.h"

#include "sim/reach.h"

#define STEP_HEIGHT (3 * ROW_HEIGHT)
#define STEP_AHEAD 4.0 /* further than a run goes while the world keeps a jump waiting */

enum { LONGEST_WAIT_TICKS = 36 }; /* enough to slide down a step */

static bool is_low(const Body *body, const Terrain *terrain, int side)
{
    return !terrain_blocks(terrain, box_shift(body_box(body), (Vec){side * 1.5, -STEP_HEIGHT}));
}

/* Whether a jump pressed now would be kept until it met a low wall, with safe ground soon after.
 * This tries it out on a copy. */
static bool is_at_step(Player player, const Terrain *terrain)
{
    int direction = buttons_direction(player.buttons),
        keeping = terrain->level->physics.buffer_ticks;
    Box ahead = box_shift(body_box(&player.body), (Vec){direction * STEP_AHEAD / 2, ROW_HEIGHT});
    if (!direction || player_can_jump(&player) ||
        !terrain_blocks(terrain, box_inset(ahead, -STEP_AHEAD / 2, -ROW_HEIGHT)))
        return false;
    player.buffer = 0;
    bool met = false;
    for (int tick = 0; tick < (met ? LONGEST_WAIT_TICKS : keeping + 1) && !player.body.on_ground;
         tick++) {
        if (!met && player_jump_wall(&player, terrain) == direction) {
            if (!is_low(&player.body, terrain, direction))
                return false;
            met = true;
        }
        player.body.start = player.body.position;
        if (player_step(&player, terrain, player.buttons, INFINITY).sprang ||
            body_spiked(&player.body, terrain))
            return false;
    }
    return met && player.body.on_ground;
}

PlayerStatus player_status(const World *world)
{
    const Player *player = &world->player;
    bool at_step = is_at_step(*player, &world->terrain);
    return (PlayerStatus){
        .x = player->body.position.x,
        .jump_wall = at_step ? 0 : player_jump_wall(player, &world->terrain),
        .jump_spent = !player->hold.active,
        .at_step = at_step,
        .can_use = reach_usable(world) != NULL,
        .has_used = world_happened(world, EVENT_USE),
        .can_jump = player_can_jump(player),
        .can_air_jump = !at_step && player_can_air_jump(player, &world->terrain),
        .on_ground = player->body.on_ground,
        .at_brink = player->at_brink,
        .tailing = player->tailing,
        .dead = world->status == STATUS_DEAD,
    };
}
