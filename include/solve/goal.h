/* Something that a winning run has to do, and how far a world is from having done it. */
#ifndef GULCH_SOLVE_GOAL_H
#define GULCH_SOLVE_GOAL_H

#include "solve/routes.h"

typedef enum {
    GOAL_EXIT, /* where a script decides the win instead, whoever is next to be beaten */
    GOAL_GEM,
    GOAL_KEEPER, /* an enemy that a gate waits for */
    GOAL_SWITCH, /* a thing to use, in the hope that a script waits for that */
} GoalType;

typedef struct {
    GoalType type;
    int subject;     /* a gem's index, or an enemy's id */
    Cell door;       /* the first exit, to head for when no route leads to any */
    SignalSet opens; /* a keeper's signal */
    SignalSet needs; /* the gates that stand between the start and it */
} Goal;

typedef LIST(Goal) GoalList;

Goal goal_exit(const Level *level);

/* Adds a goal for each enemy that may raise the chart's signal of that index. */
void goal_add_keepers(GoalList *goals, const World *world, const Chart *chart, int signal);

/* Adds a goal for each thing that looks as if it were there to be used. */
void goal_add_switches(GoalList *goals, const World *world, SignalSet opens);

/* Whether only a script can give the win. */
bool goal_is_scripted(const Level *level);

/* `shut` is what the world has yet to raise. */
bool goal_is_met(const Goal *goal, const World *world, SignalSet shut);

/* The enemy that has to be caught for a goal that is not met, or NULL. */
const Enemy *goal_target(const Goal *goal, const World *world);

/* Where to go for a goal that is not met. */
Cell goal_cell(const Goal *goal, const World *world);
Destination goal_destination(const Goal *goal, const World *world, SignalSet shut);

/* About how many cells the player has to cross for it; more than any route if there is none. */
double goal_distance(const Goal *goal, const World *world, SignalSet shut, Routes *routes);

#endif
