#include "edit/arcs.h"

#include "sim/hands.h"

enum { LONGEST_JUMP_TICKS = 4 * TICKS_PER_SECOND };

/* False if there is no room for the player there. */
static bool stand(Player *player, const Terrain *terrain, Cell cell, int facing)
{
    player_init(player, terrain, cell_feet(cell));
    player->body.facing = facing;
    return !terrain_blocks(terrain, body_box(&player->body));
}

void arcs_jump(const World *world, Cell from, int facing, bool held, CellList *path)
{
    const Terrain *terrain = &world->terrain;
    Player player;
    if (!stand(&player, terrain, from, facing))
        return;
    /* A designer measures from where a floor is yet to be drawn. */
    player.body.on_ground = true;
    player.coyote = 2;
    player.body.velocity.x = facing * world->level->physics.run_speed;
    bool springs = body_spring(&player.body, terrain);
    for (int tick = 0; tick < LONGEST_JUMP_TICKS; tick++) {
        bool presses = !springs && (held || !tick);
        player_step(&player, terrain, buttons_towards(facing) | (presses ? BUTTON_JUMP : 0),
                    INFINITY);
        LIST_PUSH(*path, cell_of_feet(player.body.position));
        if (player.body.on_ground || body_spiked(&player.body, terrain) ||
            body_fell_out(&player.body, terrain))
            return;
    }
}

void arcs_pebble(const World *world, Cell from, int facing, Buttons aim, CellList *path)
{
    World thrower = *world;
    thrower.buttons = aim;
    thrower.held = NULL;
    if (stand(&thrower.player, &thrower.terrain, from, facing))
        hands_trace(&thrower, path);
}
