/* A campaign on the screen: title, level select, one level after another, and the ending. */
#ifndef GULCH_SCREENS_CAMPAIGN_H
#define GULCH_SCREENS_CAMPAIGN_H

#include "data/campaign.h"
#include "screens/play.h"

typedef struct {
    Ui *ui;
    Progress *progress;
    Campaign campaign;
    bool installed;
} Tour;

/* The key of a level's record: its name if installed, or else its name and where it is. */
char *tour_key(const LevelFile *file);

/* Plays a level until the player moves on. `run` is its first run, or NULL to open one. */
After tour_play(Ui *ui, Progress *progress, const Offer *offer, Run *run);

/* Plays from that level on, for as long as the player goes on to the next. Gives the last one. */
int tour_from(Tour *tour, int index, Run *run);

void tour_title(Tour *tour);

#endif
