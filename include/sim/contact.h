/* What happens when the player meets something: enemies, blows, shots and tiles. */
#ifndef GULCH_SIM_CONTACT_H
#define GULCH_SIM_CONTACT_H

#include "sim/world.h"

/* Kills the player, unless the assist is on. */
void contact_kill(World *world);

/* Kills a player who cannot stay where they are. With the assist, moves them to safe ground. */
void contact_kill_or_rescue(World *world);

/* Does nothing for a player who is dead. */
void contact_win(World *world, Vec where);

/* A strike that reaches so far beyond the enemy's front, and `up` above its head, but not through
 * rock. True if it hit. */
bool contact_strike(World *world, const Enemy *enemy, double reach, double up);

/* False if there are too many shots. */
bool contact_shoot(World *world, const Enemy *enemy, Shot shot);

/* The velocity at `speed` that covers `offset` on the low arc, or at 45 degrees if none does. */
Vec contact_aim(Vec offset, double speed, double gravity);

/* The phases of a tick. */
void contact_move_shots(World *world);
void contact_enemies(World *world);
bool contact_survive_terrain(World *world); /* true if the player plays on where they are */
void contact_tiles(World *world);

#endif
