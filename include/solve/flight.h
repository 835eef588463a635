/* A level's jump, told in whole cells and a little generously, for measuring routes.
 *
 * A flight is a string of phases, each of which allows one move to a neighbouring cell. There is
 * one string for a jump's rise, one for a spring's, and one for the fall, to whose start any rise
 * may skip. A full jump with the default physics reads about like this:
 *
 *     across up across up ... up end, across across ... down across down ... (across down) again
 */
#ifndef GULCH_SOLVE_FLIGHT_H
#define GULCH_SOLVE_FLIGHT_H

#include "sim/player.h"

typedef enum {
    SHIFT_ACROSS, /* a column either way, or none */
    SHIFT_UP,
    SHIFT_DOWN,
    SHIFT_END, /* of a rise */
} Shift;

typedef struct {
    Shift shift;
    bool repeats; /* it stands for any number of its kind, so that wild physics stays small */
} Phase;

enum { FLIGHT_JUMP = 0 }; /* the phase of a player who can jump */

typedef struct {
    LIST(Phase) phases;
    int spring, fall; /* where those strings start; the first is empty in a level without springs */
    int loop;         /* the phase that follows the last */
} Flight;

Flight flight_create(const Level *level);
void flight_free(Flight *flight);

/* A phase from which the flight goes at least as far as the player still can. */
int flight_phase(const Flight *flight, const Physics *physics, const Player *player);

#endif
