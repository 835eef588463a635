/* Narrows down the guards who might make no difference to a level, as wins are played past them.
 *
 * A guard is an enemy, not a thing, who can see or whose touch kills. He is cleared once he sees or
 * meets the player, or could have at another moment: a run that slips by on good timing or good
 * luck has still had him in its way. */
#ifndef GULCH_SOLVE_IDLE_GUARDS_H
#define GULCH_SOLVE_IDLE_GUARDS_H

#include "sim/world.h"

typedef struct {
    IndexList ids;    /* of the guards who have not been cleared */
    LIST(Body) route; /* the player's, every few ticks of the run that is being followed */
} IdleGuards;

/* Starts with all of the world's guards, but for those who carry a signal. */
IdleGuards idle_guards_open(const World *world);
void idle_guards_close(IdleGuards *idle);

/* Call after each tick of a run. */
void idle_guards_follow(IdleGuards *idle, const World *world);

/* Then start the world over, and call this after each tick in which the guards are left to walk
 * their beats. Once it is false they have shown enough, and the run is forgotten. */
bool idle_guards_watch(IdleGuards *idle, const World *world, int ticks);

/* Takes those who have not been cleared out of the world. */
void idle_guards_remove(const IdleGuards *idle, World *world);

#endif
