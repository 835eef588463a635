/* All that the controls know of the player, as the last tick left it. */
#ifndef GULCH_INPUT_PLAYER_STATUS_H
#define GULCH_INPUT_PLAYER_STATUS_H

#include <stdbool.h>

typedef struct {
    double x;
    int format;      /* of the level */
    int jump_wall;   /* the side of the wall that a jump would push off, or 0 */
    bool jump_spent; /* holding the button adds no more height */
    bool can_jump, on_ground, at_brink, dead;
} PlayerStatus;

struct World;
PlayerStatus player_status(const struct World *world);

#endif
