/* All that the controls know of the player, as the last tick left it. */
#ifndef GULCH_INPUT_PLAYER_STATUS_H
#define GULCH_INPUT_PLAYER_STATUS_H

#include <stdbool.h>

typedef struct {
    double x;
    int jump_wall;   /* the side of the wall that a jump should push off, or 0 */
    bool jump_spent; /* holding the button adds no more height */
    bool at_step;    /* about to land, while running at a low wall: a jump should wait for that */
    bool can_use, has_used;
    bool can_jump, can_air_jump;
    bool at_brink, tailing; /* halted, at a drop or at someone's back; at someone's back */
    bool on_ground, dead;
} PlayerStatus;

struct World;
PlayerStatus player_status(const struct World *world);

#endif
