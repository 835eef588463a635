/* Crosses one room by itself, between passages like those of a heist. */
#ifndef GULCH_TESTS_CROSSING_H
#define GULCH_TESTS_CROSSING_H

#include "heist/room_list.h"
#include "heist/variant.h"
#include "run/run.h"
#include "solve/solve.h"

typedef struct {
    Variant variant;
    bool is_backward; /* from the > to the @, and for a vault, with its prize taken */
    bool is_bare;     /* without grass, pebbles, tools and the room's trick */
    bool no_takedown, no_throw, no_tools;
} Crossing;

/* The room with the least of everything and no gem, or with the most and its last gem. */
Variant variant_lightest(const Room *room);
Variant variant_heaviest(const Room *room);

Run *crossing_open(const Crossing *crossing);

/* How a search ended. A win is unseen, makes no blind jump, and has the gem. */
typedef struct {
    int ticks; /* of the win, or 0 */
    int64_t effort;
    bool is_blocked; /* the map shows no way */
    bool throws, takes_down, carries;
    int highest, lowest; /* rows that the player stood on */
} Answer;

Answer crossing_solve(const Crossing *crossing, int pace, int64_t effort);

/* Tries a few paces. */
bool crossing_is_possible(const Crossing *crossing);

/* Whether it is won unseen by running, pressing `use` and jumping at whatever stops the run, after
 * waiting for so many ticks. */
bool crossing_is_rushed(const Crossing *crossing, int wait);

#endif
