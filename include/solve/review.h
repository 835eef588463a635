/* What a string of searches can tell a level's designer.
 *
 * Whatever it says of a win, it has seen by playing that win. What it has not found may still be
 * there. Like a search, it gives the same result on every machine. */
#ifndef GULCH_SOLVE_REVIEW_H
#define GULCH_SOLVE_REVIEW_H

#include "solve/solve.h"

enum { REVIEW_DEFAULT_EFFORT = 200000 };

/* Mercy is a win with no takedown. A star is one that is both unseen and with every gem. */
typedef enum { WIN_ANY, WIN_MERCY, WIN_UNSEEN, WIN_GEMS, WIN_STAR, WIN_KINDS } WinKind;

typedef struct {
    ButtonList buttons;   /* of the quickest such win so far, or none */
    SolveOutcome outcome; /* SOLVE_WON, or how the search for it ended, or that none has ended */
} BestWin;

/* The lists are final only when the review is. */
typedef struct {
    BestWin wins[WIN_KINDS];
    WinKind hardest;       /* the last kind, mercy aside, of which there is a win */
    int par;               /* in seconds, with time to spare over that win; 0 without one */
    SignalList shortcuts;  /* the first gate's own string, for each that some win does without */
    IndexList idle_guards; /* the ids of guards who made no difference: see idle_guards.h */
    IndexList missed_gems; /* the indexes of those that no search collected */
    uint8_t *route;        /* for each cell, whether that win passes it, or else any search did */
    Cell closest;          /* where a search came nearest to winning, while there is no win */
    double progress;       /* from 0 to 1 */
} Verdict;

typedef struct Review Review;

/* These are like the search_ functions. `effort` is the most for any one search. */
Review *review_open(World *world, int64_t effort, size_t memory);
bool review_work(Review *review);
const Verdict *review_verdict(const Review *review);
void review_close(Review *review);

/* These are for a review that has ended. A search hears of no faults, and a win past an enemy that
 * one has frozen would prove nothing, so the first plays each win again for whoever listens. The
 * second tells of shortcuts, idle guards and missed gems, each at its place in the level's file. */
void review_play_wins(Review *review);
void review_report(const Review *review, const Reporter *reporter);

#endif
