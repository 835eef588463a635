#include "solve/leap.h"

/* What both cameras show around a player, less a cell for rounding. A test holds the campaign's
 * wins to the cameras themselves. */
enum { AHEAD = 17, BEHIND = 13, ROWS_BELOW = 5, ROWS_BELOW_IN_THE_AIR = 3 };

static bool shows(const Leap *leap, Vec feet)
{
    double onward = (feet.x - leap->from.x) * leap->facing;
    double rows = (feet.y - leap->from.y) / ROW_HEIGHT;
    return onward <= AHEAD && onward >= -BEHIND &&
           rows <= (leap->from_ground ? ROWS_BELOW : ROWS_BELOW_IN_THE_AIR) + SKIN;
}

void leap_follow(Leap *leap, const World *world)
{
    const Body *body = &world->player.body;
    if (!leap->facing)
        *leap = (Leap){body->start, body->facing, true, false};
    if (world_happened(world, EVENT_LAND))
        leap->was_blind |= !shows(leap, body->position);
    if (body->on_ground || world->player.sliding || world_happened(world, EVENT_WALL_JUMP) ||
        world_happened(world, EVENT_SPRING) || world_happened(world, EVENT_STOMP))
        *leap = (Leap){body->position, body->facing, body->on_ground, leap->was_blind};
}
