/* The states that a search has found, each as a move from its parent, and the way back into them.
 *
 * Only some have a snapshot. The others are reached by playing again from the nearest ancestor
 * that has one, so a limit on memory changes how long a search takes
 * and never what it finds. */
#ifndef GULCH_SOLVE_TREE_H
#define GULCH_SOLVE_TREE_H

#include "solve/budget.h"
#include "solve/key_choices.h"

enum { TREE_ROOT = 0 };

/* Notices a blind jump: one that lands where a player at 80 by 24 could not see from the take-off.
 * Zeroed to start. */
typedef struct {
    Vec from; /* the last place at which the player could choose again */
    int facing;
    bool from_ground, was_blind;
} BlindJump;

/* A key, or none, and the ticks until the next. */
typedef struct {
    Action key;
    int ticks;
} Turn;

typedef struct {
    int parent, depth;
    Turn turn;
    int presses; /* since the root */
    int kept;    /* the index of its snapshot, or -1 */
} Node;

typedef struct {
    Snapshot snapshot;
    Latch latch;
    BlindJump jump;
    int node;
    int reprieves; /* the times that it will be passed over when one has to go */
} Kept;

typedef struct {
    World *world;
    Latch latch; /* the latch and the jump are saved with the world */
    BlindJump jump;
    Budget *budget;
    LIST(Node) nodes;
    Kept *kept; /* the root's is first, and stays */
    int kept_count;
    size_t kept_bytes;
    int64_t ticks_again; /* that were played to get back to a node */
    int hand;            /* the index of the next snapshot that may go */
    IndexList path;      /* from the node being visited, back to just after a snapshot */
} Tree;

/* The root is the world as it is, and is put back at the end. */
void tree_init(Tree *tree, World *world, Budget *budget);
void tree_free(Tree *tree);

int tree_add(Tree *tree, int parent, Turn turn);

/* Puts the world and the latch in the node's state. */
void tree_visit(Tree *tree, int node);

/* Notes that the present state is the node's, which has no snapshot. */
void tree_keep(Tree *tree, int node);

/* Plays one tick from the present state. */
void tree_tick(Tree *tree, Action key);

/* Gives up snapshots until the budget has the room, or there are none left. */
void tree_make_room(Tree *tree, size_t bytes);

/* Plays from the root to the node, and adds each tick's buttons to the solution. */
void tree_trace(Tree *tree, int node, Solution *solution);

#endif
