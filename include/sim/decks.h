/* Solid enemies. Each has a deck: a platform that follows its body, and so carries, blocks and
 * crushes as the level's own platforms do. */
#ifndef GULCH_SIM_DECKS_H
#define GULCH_SIM_DECKS_H

#include "sim/world.h"

/* Gives the enemy a deck or takes it away, as its parameters and its life now say. False, with
 * `solid` set to none, if the world has all the decks that it can have. */
bool decks_fit(World *world, Enemy *enemy);

/* Whether it is solid on all sides, and with its feet there would have another body inside it. */
bool decks_would_trap(const World *world, const Enemy *enemy, Vec feet);

/* Puts its deck, if it has one, where it now is. Riders stay behind, and nobody on the way is hit.
 */
void decks_jump(World *world, Enemy *enemy);

/* Brings the decks to where their enemies have moved, and with them whoever stands on them or in
 * their way. False if that crushed the player. */
bool decks_move(World *world);

#endif
