/* Which medals a level offers, and what earns them. Each may come from another run, and the star is
 * for earning all of the level's in one. */
#ifndef GULCH_RUN_MEDALS_H
#define GULCH_RUN_MEDALS_H

#include "data/records.h"
#include "sim/world.h"

/* A set of them. */
typedef unsigned Medals;

static inline Medals medal_if(Medal medal, bool condition)
{
    return condition ? 1U << medal : 0;
}

static inline bool medals_have(Medals medals, Medal medal)
{
    return medals & medal_if(medal, true);
}

/* Only those that the level gives a meaning to, and the star if that is more than one. */
Medals medals_offered(const Level *level);

/* By a run that has won. */
Medals medals_earned(const World *world);

/* Of those that are offered. */
Medals medals_held(const Record *record, const Level *level);

void medals_award(Record *record, Medals medals);

#endif
