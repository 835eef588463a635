#include "sim/carry.h"

/* A squeezed body slips this far sideways to get out, in steps of a quarter. */
enum { SLIP_QUARTERS = 4 };

/* Moves as far as the rock allows, and leaves velocity and footing alone. */
static void shift(Body *body, const Terrain *rock, Vec by, bool y_first)
{
    if (y_first)
        body->position.y += body_room_y(body, rock, by.y, true);
    body->position.x += body_room_x(body, rock, by.x);
    if (!y_first)
        body->position.y += body_room_y(body, rock, by.y, true);
}

/* Whether the platform's top rose past the feet in this tick. */
static bool scoops(const Platform *platform, const Body *body)
{
    Box box = body_box(body), now = platform->box;
    bool beside = now.left >= box.right - SKIN || now.right <= box.left + SKIN;
    return !beside && platform != body->dropped && box.bottom > now.top &&
           box.bottom <= now.top - platform->moved.y + SKIN;
}

/* Takes the shortest way out of a solid platform that passes through no rock. */
static bool push_out(Body *body, const Terrain *terrain, const Terrain *rock,
                     const Platform *platform)
{
    Box box = body_box(body), other = platform->box;
    const Vec ways[] = {
        {0, other.top - box.bottom},
        {other.left - box.right, 0},
        {other.right - box.left, 0},
        {0, other.bottom - box.top},
    };
    double shortest = vec_length(platform->moved) + 1.5;
    Body best = *body;
    for (int i = 0; i < COUNT_OF(ways); i++) {
        for (int quarters = -SLIP_QUARTERS; quarters <= SLIP_QUARTERS; quarters++) {
            bool sideways = ways[i].y == 0;
            Vec by =
                vec_add(ways[i], sideways ? (Vec){0, quarters / 4.0} : (Vec){quarters / 4.0, 0});
            if (vec_length(by) >= shortest)
                continue;
            Body moved = *body;
            shift(&moved, rock, by, sideways);
            if (!terrain_blocks(terrain, body_box(&moved))) {
                shortest = vec_length(by);
                best = moved;
            }
        }
    }
    *body = best;
    return !terrain_blocks(terrain, body_box(body));
}

bool carry_body(Body *body, const Terrain *terrain, bool stands)
{
    IndexList near = terrain_platforms_near(terrain, body->position.x);
    if (!near.count)
        return true;
    Terrain rock = *terrain;
    rock.platforms = NULL;
    if (body->riding && stands)
        shift(body, &rock, body->riding->moved, body->riding->moved.y < 0);
    LIST_EACH (int, index, near) {
        const Platform *platform = &terrain->platforms[*index];
        if (stands && scoops(platform, body))
            shift(body, &rock, (Vec){0, platform->box.top - body->position.y}, true);
    }
    LIST_EACH (int, index, near) {
        const Platform *platform = &terrain->platforms[*index];
        if (platform->track->solid &&
            box_overlaps(platform->box, box_inset(body_box(body), SKIN, SKIN)))
            return push_out(body, terrain, &rock, platform);
    }
    return true;
}
