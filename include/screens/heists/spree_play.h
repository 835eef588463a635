/* One heist of a spree as it is played: its lives, and what is stored when. */
#ifndef GULCH_SCREENS_HEISTS_SPREE_PLAY_H
#define GULCH_SCREENS_HEISTS_SPREE_PLAY_H

#include "heist/spree.h"
#include "screens/ui.h"

typedef struct {
    Spree *spree;
    int deaths;      /* of the world, that have cost a life */
    int retry_until; /* the last tick at which the key for it is taken at its word */
    bool retry_was_down;
    bool is_lost; /* to another game */
    bool goes_on; /* the player has won, and asked for the next */
} SpreePlay;

/* For a spree that has just been taken up with the run, which this takes over. The run was opened
 * from `start`. All else must outlast the screen. */
void spree_play_push(SpreePlay *play, Ui *ui, Spree *spree, const Replay *start, Run *run);

#endif
