/* The states that a search has found, each as a move from its parent, and the way back into them.
 *
 * Only some have a snapshot. The others are reached by playing again from the nearest ancestor
 * that has one, so a limit on memory changes how long a search takes and never what it finds. */
#ifndef GULCH_SOLVE_TREE_H
#define GULCH_SOLVE_TREE_H

#include "solve/budget.h"
#include "solve/key_choices.h"
#include "solve/solve.h"

enum { TREE_ROOT = 0, TREE_NO_NODE = -1 };

/* Notices a blind jump: one that lands where a player at 80 by 24 could not see from the take-off.
 * Zeroed to start. */
typedef struct {
    Vec from; /* the last place at which the player could choose again */
    int facing;
    bool from_ground, was_blind;
} BlindJump;

/* A key, or none, to press in the state of a node. */
typedef struct {
    int from;
    Action key;
} Choice;

typedef struct {
    Choice choice; /* that led here */
    int ticks;     /* that were played after its key */
    int buttons;   /* where theirs start in the tree's list */
    int depth;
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
    int current; /* the node whose state they are in, or TREE_NO_NODE in the course of a move */
    int played;  /* the ticks of that move so far, whose buttons end the list */
    Budget *budget;
    LIST(Node) nodes;
    ButtonList buttons;
    LIST(Kept) kept; /* the root's is first, and stays */
    int anchor;      /* a node whose snapshot stays too */
    size_t kept_bytes;
    int64_t replayed; /* ticks that were played to get back to a node */
    int hand;         /* the index of the next snapshot that may go */
    IndexList path;
} Tree;

/* The root is the world as it is, and tree_free puts it back. */
void tree_init(Tree *tree, World *world, Budget *budget);
void tree_free(Tree *tree);

/* Puts the world and the latch in the node's state. */
void tree_visit(Tree *tree, int node);

/* Plays one tick of a move from the node that was visited. */
void tree_tick(Tree *tree, Action key);

/* Makes the state at the end of that move a node. */
int tree_add(Tree *tree, Choice choice);

/* The nodes from this one back to the root, which is left out. The list lasts until the next call
 * on the tree. */
IndexList tree_path(Tree *tree, int node);

/* Adds the buttons of each tick from the root to the node. */
void tree_trace(Tree *tree, int node, ButtonList *buttons);

/* The memory of the tree's lists, which is the caller's to charge. Snapshots are charged here. */
size_t tree_bytes(const Tree *tree);

/* Gives up snapshots until the budget has the room, or there are none left. */
void tree_make_room(Tree *tree, size_t bytes);

#endif
