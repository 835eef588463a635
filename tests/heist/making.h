/* Makes a heist, and finds out about it from its text and its proof alone. */
#ifndef GULCH_TESTS_MAKING_H
#define GULCH_TESTS_MAKING_H

#include "base/names.h"
#include "heist/layout.h"
#include "heist/maker.h"

/* As the comment at the top of a heist lists them. */
typedef struct {
    char names[LAYOUT_MAX_HALLS][NAME_MAX_LENGTH + 1];
    int count;
} RoomNames;

RoomNames heist_rooms(const Replay *heist);
bool rooms_repeat(const RoomNames *rooms);

/* Whether half of the longer one's rooms are in the other in the same order, with any between. */
bool rooms_share_half(const RoomNames *a, const RoomNames *b);

/* What happened when the proof was played in a run of its own. */
typedef struct {
    bool is_won_unseen; /* with no death, no assist and no fault */
    bool shows_locks;   /* it stood near a gate of each key's before it had that key */
    bool has_loop; /* the prize shut a gate that it had passed, and it came round to where it had
                      been */
    int theme, enemies, gems, checkpoints;
    double par, seconds;
} Walkthrough;

Walkthrough heist_walk(const Replay *heist);

#endif
