#include "solve/blind_jump.h"

/* What both cameras show around a player, less a cell for rounding. A test holds the campaign's
 * wins to the cameras themselves. */
#define AHEAD 17
#define BEHIND 13
#define ROWS_BELOW 5
#define ROWS_BELOW_IN_THE_AIR 3

static bool shows(const BlindJump *jump, Vec feet)
{
    double onward = (feet.x - jump->from.x) * jump->facing;
    double rows = (feet.y - jump->from.y) / ROW_HEIGHT;
    return onward <= AHEAD && onward >= -BEHIND &&
           rows <= (jump->from_ground ? ROWS_BELOW : ROWS_BELOW_IN_THE_AIR) + SKIN;
}

void blind_jump_follow(BlindJump *jump, const World *world)
{
    const Body *body = &world->player.body;
    if (!jump->facing)
        *jump = (BlindJump){body->start, body->facing, true, false};
    if (world_happened(world, EVENT_LAND))
        jump->was_blind |= !shows(jump, body->position);
    if (body->on_ground || world->player.sliding || world_happened(world, EVENT_WALL_JUMP) ||
        world_happened(world, EVENT_SPRING) || world_happened(world, EVENT_STOMP))
        *jump = (BlindJump){body->position, body->facing, body->on_ground, jump->was_blind};
}
