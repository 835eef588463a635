/* The player's controller: buttons in, movement out. It knows the terrain and nothing else. */
#ifndef GULCH_SIM_PLAYER_H
#define GULCH_SIM_PLAYER_H

#include "sim/body.h"

#define PLAYER_WIDTH 0.7
#define PLAYER_HEIGHT 3.6

typedef struct {
    Body body;
    Buttons buttons; /* of the last tick */
    Hold hold;
    int coyote, buffer;           /* ticks left in which a jump still works, or still waits */
    int forced, forced_direction; /* the move away from a wall */
    int lift_ticks;
    Vec lift;      /* the velocity of the platform underfoot, remembered for a moment */
    double drift;  /* the part of it that a jump took along */
    int sliding;   /* the side of the wall that it slides down, or 0 */
    bool at_brink; /* care held it back */
    int air_jumps, air_jumps_used; /* that scripts gave; since it was last on the ground */
    bool tailing;                  /* at someone's back, and not at a drop */
} Player;

/* What a tick did, for events and noise. */
typedef struct {
    bool jumped, wall_jumped, landed, sprang;
} PlayerEvents;

void player_init(Player *player, const Terrain *terrain, Vec feet);

/* With `careful` down, a player on the ground goes no further than `room` the way that they run. */
PlayerEvents player_step(Player *player, const Terrain *terrain, Buttons buttons, double room);

/* Throws the player up, by the same height whatever the buttons do. */
void player_bounce(Player *player, const Terrain *terrain);

/* Whether a jump pressed now would leave the ground. */
bool player_can_jump(const Player *player);

/* The side of the wall that a jump pressed now would push off, or 0. */
int player_jump_wall(const Player *player, const Terrain *terrain);

/* Whether a jump pressed now would be one of its jumps in the air. */
bool player_can_air_jump(const Player *player, const Terrain *terrain);

/* Whether it is on the ground, and going fast enough to make footsteps. */
bool player_is_running(const Player *player, const Terrain *terrain);

Vec player_velocity(const Player *player);
bool player_hidden(const Player *player, const Terrain *terrain);

#endif
