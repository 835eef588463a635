/* Something that a winning run has to do, and how far a world is from having done it. */
#ifndef GULCH_SOLVE_GOAL_H
#define GULCH_SOLVE_GOAL_H

#include "solve/routes.h"

typedef enum {
    GOAL_EXIT, /* where a script decides the win instead, whoever is next to be beaten */
    GOAL_GEM,
    GOAL_KEEPER, /* an enemy to go for until a gate's signal is raised, or it is gone */
    GOAL_SWITCH, /* a thing to go for until it changes its state, in the hope that this helps */
} GoalType;

typedef struct {
    GoalType type;
    int subject;     /* a gem's index, or an enemy's id */
    Cell door;       /* the first exit, to head for when no route leads to any */
    SignalSet opens; /* a keeper's signal */
    SignalSet needs; /* the gates that stand between the start and it */
    int turn;        /* it comes after the goals of earlier turns, unless they need it */
    int leg;         /* the length of the way to it from the goal before */
} Goal;

typedef LIST(Goal) GoalList;

/* The same in every plan. */
static inline uint64_t goal_id(const Goal *goal)
{
    return hash_int(goal->type == GOAL_GEM, goal->subject);
}

Goal goal_exit(const Level *level);

/* How likely an enemy is to raise a signal: 0 if its death does, and more for each weaker sign. */
enum { GOAL_NO_KEEPER = 5 };
int goal_keeper_rank(const World *world, const Enemy *enemy, const char *signal);

/* Whether it is a thing that looks as if it were there to be used, and not for any one gate. */
bool goal_is_spare_switch(const World *world, const Enemy *enemy);

/* Whether only a script can give the win. */
bool goal_is_scripted(const Level *level);

/* `wanted` is the signals that are still worth raising. */
bool goal_is_met(const Goal *goal, const World *world, SignalSet wanted);

/* The enemy that has to be caught for a goal that is not met, or NULL. */
const Enemy *goal_target(const Goal *goal, const World *world);

/* Where to go for a goal that is not met. */
Cell goal_cell(const Goal *goal, const World *world);
Destination goal_destination(const Goal *goal, const World *world, SignalSet shut);

/* About how many cells the player has to cross for it; more than any route if there is none. */
double goal_distance(const Goal *goal, const World *world, SignalSet shut, Routes *routes);

#endif
