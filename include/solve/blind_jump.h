/* Notices a blind jump: one that lands where a player at 80 by 24 could not see from the take-off.
 */
#ifndef GULCH_SOLVE_BLIND_JUMP_H
#define GULCH_SOLVE_BLIND_JUMP_H

#include "sim/world.h"

/* Zeroed to start. */
typedef struct {
    Vec from; /* the last place at which the player could choose again */
    int facing;
    bool from_ground, was_blind;
} BlindJump;

/* Call after every step. */
void blind_jump_follow(BlindJump *jump, const World *world);

#endif
