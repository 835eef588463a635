/* A spree: heists of rising grade, with a choice of tool between them, until the last life is lost.
 *
 * The save holds the heist at hand as a replay, so leaving undoes nothing. A game that is killed
 * cannot store that, and then taking the spree up again costs a life. Only the game that took it up
 * last can add to it. */
#ifndef GULCH_HEIST_SPREE_H
#define GULCH_HEIST_SPREE_H

#include "data/progress.h"
#include "heist/maker.h"
#include "run/run.h"

/* Of the heist that comes after so many wins. */
HeistOrder spree_order(const Spree *spree, int won);

typedef struct {
    const char *id; /* as scripts/kit.lua knows it */
    const char *name, *about;
} Tool;

enum { SPREE_OFFERS = 2 };

/* One of the different tools that may be taken into the next heist. */
const Tool *spree_offer(const Spree *spree, int index);

/* A tool only adds to what the player can do, so the heist can still be won. */
void spree_equip(Replay *heist, const Tool *tool);

/* Replaces the copy with the save's spree as it is now, and returns whether it was up to date. */
bool spree_refresh(Progress *progress, Spree *spree);

/* Each of the rest changes a game's copy, and stores it. If another game has changed the spree
 * meanwhile, it only refreshes the copy, and returns false. */

bool spree_start(Progress *progress, Spree *spree, uint64_t seed);
bool spree_give_up(Progress *progress, Spree *spree);

/* Call just before the run is played, or played on. Also false if that has cost the last life. */
bool spree_take_up(Progress *progress, Spree *spree, Run *run);

typedef enum { SPREE_LOST_LIFE, SPREE_LEFT, SPREE_WON } SpreeEvent;
bool spree_note(Progress *progress, Spree *spree, Run *run, SpreeEvent event);

#endif
