/* What an enemy wants to do with its body: in this tick, and for each kind of steering that goes on
 * from tick to tick. */
#ifndef GULCH_SIM_MOTIVES_H
#define GULCH_SIM_MOTIVES_H

#include "base/memory.h"
#include "sim/tile.h"

/* The sum of this tick's steering calls. */
typedef struct {
    bool steered;
    bool pushed; /* its velocity was assigned, so it does not brake */
    bool drop;   /* a walker may leave a ledge */
    bool turned; /* its facing was chosen, so steering does not turn it */
    Vec wanted;
    double top_speed;
    double trodden; /* a move on x that a path vouches for, though the body overhangs a brink */
} Steering;

typedef struct {
    int stop;  /* in the route */
    int found; /* one more than the digit that `waypoint` was looked up for */
    Vec waypoint;
    int resting; /* ticks left */
    int heading; /* the way it goes when the rest is over, or 0 */
    int last_tick;
    bool drops; /* off ledges, when it last patrolled */
} Patrol;

typedef struct {
    double degrees; /* round the circle ahead of it */
} Wander;

typedef enum { MOVE_WALK, MOVE_JUMP, MOVE_FALL, MOVE_DROP_THROUGH } Move;

/* One step of a path: how to get to `cell` from the step before. */
typedef struct {
    Cell cell;
    uint8_t move;
    int8_t quarters; /* of its speed, signed, while in the air */
} Step;

typedef struct {
    LIST(Step) path; /* starts where the enemy was; empty if there is no way */
    int at;
    Cell from, goal; /* that the path was planned for */
    uint64_t plan;   /* and the hash of the body and terrain */
    int planned_tick, last_tick;
    bool waiting; /* for its turn to search */
    Cell lingers_in;
    int lingering; /* the ticks that it has spent there */
    bool leaping;  /* it follows a link's arc until it lands */
    bool dropping;
    double leap_speed;
} Journey;

#endif
