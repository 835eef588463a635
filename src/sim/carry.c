#include "sim/carry.h"

/* A squeezed body slips this far to get out, in steps of a quarter. */
#define SLIP 1.0

/* Moves as far as the rock allows, and leaves velocity and footing alone. */
static void shift(Body *body, const Terrain *rock, Vec by, bool y_first)
{
    if (y_first)
        body->position.y += body_room_y(body, rock, by.y, true);
    body->position.x += body_room_x(body, rock, by.x);
    if (!y_first)
        body->position.y += body_room_y(body, rock, by.y, true);
}

/* The body's box at the start of the tick, as seen from the platform. */
static Box box_before(const Body *body, const Platform *platform)
{
    return box_inset(body_box_at(body, vec_add(body->start, platform->moved)), SKIN, SKIN);
}

/* Whether the platform's top rose past the feet in this tick. */
static bool scoops(const Platform *platform, const Body *body)
{
    Box box = body_box(body), now = platform->box;
    bool beside = now.left >= box.right - SKIN || now.right <= box.left + SKIN;
    return !beside && platform != body->dropped && box.bottom > now.top &&
           box_before(body, platform).bottom <= now.top;
}

/* Whether a solid platform ran into the body, or right through it. A brush with a corner that is
 * over by the end of the tick does not count. */
static bool strikes(const Platform *platform, const Body *body)
{
    if (!platform->solid)
        return false;
    Box was = box_before(body, platform), now = box_inset(body_box(body), SKIN, SKIN);
    Box other = platform->box;
    bool swapped =
        (lesser(was.right, now.right) <= other.left &&
         greater(was.left, now.left) >= other.right) ||
        (lesser(was.bottom, now.bottom) <= other.top && greater(was.top, now.top) >= other.bottom);
    return box_overlaps(now, other) ||
           (swapped &&
            body_crosses(body, vec_add(body->start, platform->moved), body->position, other));
}

/* Tries a move with each slip across it, and keeps the shortest that frees the body. */
static void try_way(const Body *body, const Terrain *terrain, const Terrain *rock, Vec way,
                    bool sideways, Vec *best)
{
    for (int quarters = -4; quarters <= 4; quarters++) {
        double slip = SLIP * quarters / 4;
        Vec by = vec_add(way, sideways ? (Vec){0, slip} : (Vec){slip, 0});
        if (vec_length(by) >= vec_length(*best))
            continue;
        Body moved = *body;
        shift(&moved, rock, by, sideways);
        if (vec_distance(moved.position, vec_add(body->position, by)) < SKIN &&
            !terrain_blocks(terrain, body_box(&moved)))
            *best = vec_sub(moved.position, body->position);
    }
}

/* Takes the shortest way that passes through no rock, to a side that the body was on or near. */
static bool push_out(Body *body, const Terrain *terrain, const Terrain *rock,
                     const Platform *platform)
{
    Box box = body_box(body), was = box_before(body, platform), other = platform->box;
    Vec best = {INFINITY, 0};
    if (was.bottom - other.top < SLIP)
        try_way(body, terrain, rock, (Vec){0, other.top - box.bottom}, false, &best);
    if (was.right - other.left < SLIP)
        try_way(body, terrain, rock, (Vec){other.left - box.right, 0}, true, &best);
    if (other.right - was.left < SLIP)
        try_way(body, terrain, rock, (Vec){other.right - box.left, 0}, true, &best);
    if (other.bottom - was.top < SLIP)
        try_way(body, terrain, rock, (Vec){0, other.bottom - box.top}, false, &best);
    if (isinf(best.x))
        return false;
    body->position = vec_add(body->position, best);
    return true;
}

static bool is_mover(const Platform *platform, Movers movers)
{
    return platform && (platform->track ? MOVERS_TRACKS : MOVERS_DECKS) == movers;
}

bool carry_body(Body *body, const Terrain *terrain, Movers movers, bool stands)
{
    Vec feet = body->position;
    if (!terrain_platforms_near(terrain, feet).left)
        return true;
    Terrain rock = *terrain;
    rock.filter = HEED_NO_PLATFORMS;
    if (stands && is_mover(body->riding, movers))
        shift(body, &rock, body->riding->moved, body->riding->moved.y < 0);
    PLATFORMS_NEAR (platform, terrain, feet)
        if (stands && is_mover(platform, movers) && scoops(platform, body))
            shift(body, &rock, (Vec){0, platform->box.top - body->position.y}, true);
    PLATFORMS_NEAR (platform, terrain, feet)
        if (is_mover(platform, movers) && strikes(platform, body) &&
            !push_out(body, terrain, &rock, platform))
            return false;
    return true;
}
