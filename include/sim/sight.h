/* Lines of sight and vision cones.
 *
 * Rock blocks a line that enters it, runs along a seam inside it, or slips between two tiles that
 * touch at a corner. A line that only grazes a surface is clear. */
#ifndef GULCH_SIM_SIGHT_H
#define GULCH_SIM_SIGHT_H

#include "sim/body.h"

/* Whether no rock blocks the line between two points. Their order does not matter. */
bool sight_clear(const Terrain *terrain, Vec a, Vec b);

/* Whether rock blocks the way from `from` to `to`, and if so where it first does. */
bool sight_cast(const Terrain *terrain, Vec from, Vec to, Vec *hit);

/* The part of the line that comes before any opaque body but those two, or infinity. */
double sight_to_opaque(const Terrain *terrain, Vec from, Vec to, const Body *own,
                       const Body *other);

/* Whether a hand can reach from one body to another: no rock, and no solid platform or enemy but
 * `deck`, lies between them. */
bool sight_reaches(const Terrain *terrain, const Body *from, const Body *to, const Platform *deck);

typedef struct {
    Vec apex, axis; /* the axis is a unit vector */
    double range;
    double edge;       /* the cosine of half its angle */
    const Body *owner; /* which never blocks it; or NULL */
} Cone;

/* The edges belong to the cone. The picture asks this of thousands of cells in each frame. */
static inline bool cone_contains(const Cone *cone, Vec point)
{
    Vec offset = vec_sub(point, cone->apex);
    double distance = vec_length(offset);
    return cone->range > 0 && distance <= cone->range + SKIN &&
           vec_dot(offset, cone->axis) >= cone->edge * distance - SKIN;
}

/* Neither rock nor an opaque body is in the way. */
bool cone_sees(const Cone *cone, const Terrain *terrain, Vec point);

/* Whether it sees the body's head or feet. */
bool cone_sees_body(const Cone *cone, const Terrain *terrain, const Body *body);

#endif
