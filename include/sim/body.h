/* A box that moves through the terrain. The player and every enemy use this code.
 *
 * Moves are swept, one axis at a time, so at any speed a body that starts outside rock never enters
 * it or passes through it. */
#ifndef GULCH_SIM_BODY_H
#define GULCH_SIM_BODY_H

#include "sim/terrain.h"

typedef struct Body {
    Vec position; /* the middle of its feet */
    Vec velocity;
    Vec start; /* its position when this tick began */
    double width, height;
    int facing; /* 1 or -1 */
    bool on_ground;
    int concealed_at; /* the time at which a script hid it, while that lasts; or 0 */
    const Platform *riding;
    const Platform *dropped; /* the platform that it has dropped through and now ignores */
} Body;

static inline Box body_box_at(const Body *body, Vec feet)
{
    return (Box){feet.x - body->width / 2, feet.y - body->height, feet.x + body->width / 2, feet.y};
}

static inline Box body_box(const Body *body)
{
    return body_box_at(body, body->position);
}

static inline Vec body_centre(const Body *body)
{
    return (Vec){body->position.x, body->position.y - body->height / 2};
}

static inline Vec body_eyes(const Body *body)
{
    return (Vec){body->position.x, body->position.y - body->height + lesser(1, body->height / 2)};
}

/* A little above the soles, which lie in the floor's surface. */
static inline Vec body_ankles(const Body *body)
{
    return (Vec){body->position.x, body->position.y - lesser(0.25, body->height / 2)};
}

/* How much of a move is free. Ledges stop a downward move only if `ledges` is set. */
double body_room_x(const Body *body, const Terrain *terrain, double dx);
double body_room_y(const Body *body, const Terrain *terrain, double dy, bool ledges);

/* These return whether something stopped the move, and then zero the velocity on that axis.
 * Moving on y also finds out whether the body is on the ground, and on which platform. */
bool body_move_x(Body *body, const Terrain *terrain, double dx);
bool body_move_y(Body *body, const Terrain *terrain, double dy, bool ledges);

/* Sets on_ground for a body that has just been put somewhere. */
void body_settle(Body *body, const Terrain *terrain);
void body_launch(Body *body, double speed);

/* Launches the body if it is coming down on a spring. */
bool body_spring(Body *body, const Terrain *terrain);

/* How much of a move on the ground stays short of spikes and of drops deeper than `depth`. */
double body_room_to_brink(const Body *body, const Terrain *terrain, double dx, double depth);

/* The two legs of this tick's move: across, then up or down. */
void body_path(const Body *body, Box legs[2]);

/* Whether the body would overlap the box anywhere on a straight move of its feet. */
bool body_crosses(const Body *body, Vec from, Vec to, Box box);

/* The part of the line that comes before it enters the box, or infinity if it never does. */
double line_enters(Vec from, Vec to, Box box);

/* Whether this tick's move touched spikes. Those in the row of rising feet do not count. */
bool body_spiked(const Body *body, const Terrain *terrain);
bool body_fell_out(const Body *body, const Terrain *terrain);

/* 1 on ordinary ground and in the air, ice_friction on ice. */
double body_traction(const Body *body, const Terrain *terrain);

/* Moves a body that overlaps rock to the nearest free place close by, if there is one. */
bool body_find_room(Body *body, const Terrain *terrain);

/* What that costs if it finds none, in about the time of a Lua instruction. */
double body_room_work(const Body *body, const Terrain *terrain);

#endif
