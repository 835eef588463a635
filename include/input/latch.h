/* Latched controls, for terminals that never say when a key is let go.
 *
 * A direction runs until something stops it, and halts at a brink. Where the keyboard's repeats
 * show that a key is held, their end stops the run too. docs/terminals.md has the rules.
 *
 * A Latch is a plain value, zeroed to start, so a search can keep one in each of its nodes. */
#ifndef GULCH_INPUT_LATCH_H
#define GULCH_INPUT_LATCH_H

#include "base/buttons.h"
#include "input/action.h"
#include "input/column_step.h"
#include "input/key.h"
#include "input/stance.h"

#define LATCH_QUICK_MS 200 /* the same key again within this time counts as a repeat */
#define LATCH_GAPS 8

typedef enum { PACE_STILL, PACE_LATCHED, PACE_HELD, PACE_LET_GO } Pace;

/* The unbroken run of presses of one key. */
typedef struct {
    Millis last;
    Action action;
    unsigned char count, gaps[LATCH_GAPS]; /* the quick ones in milliseconds, newest first */
    bool quick;                            /* the newest press was */
    bool after_delay;                      /* the newest came after a keyboard's first pause */
    bool repeating;
} Series;

typedef struct {
    Series series;
    ColumnStep step;
    Stance stance;
    Millis unseen_until; /* the player cannot know before then that the run has ended by itself */
    Pace pace;
    Action doubtful; /* a step off, a drop or a tap, which waits to see whether repeats follow */
    Action waiting_jump; /* the jump or hop that waits for something to jump from */
    Buttons tapped;      /* since the last tick */
    signed char direction;
    unsigned char jump_wait_ticks, drop_ticks, step_off_ticks; /* left of each */
    bool jumping, hopping;
    bool at_brink, can_air_jump; /* as of the last tick */
} Latch;

/* Every press belongs here, even of a key with no action, because it ends another key's repeats. */
void latch_press(Latch *latch, Action action, Millis now);

/* The buttons for the next tick. */
Buttons latch_tick(Latch *latch, const PlayerStatus *player, Millis now);

/* Stands still and forgets what was waiting. The stance stays. */
void latch_stop(Latch *latch);

/* The same, but a player who is halted at a drop stays ready to jump or step off. */
void latch_pause(Latch *latch, const PlayerStatus *player);

/* Goes on with the run and the jump of those buttons. */
void latch_take_up(Latch *latch, Buttons buttons);

/* Whether the run has ended without a key: at a brink, or because repeats have stopped. */
bool latch_has_halted(const Latch *latch);

/* Equal for latches that will act alike, provided that neither is taken for a held key. */
uint64_t latch_hash(const Latch *latch, Millis now);

#endif
