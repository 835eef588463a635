/* The screens for heists that are made from a seed. */
#ifndef GULCH_SCREENS_HEISTS_H
#define GULCH_SCREENS_HEISTS_H

#include "heist/kept.h"
#include "screens/loop.h"

/* Leads to all the rest. */
void heist_menu_push(Ui *ui);

/* Makes a heist and plays it, and then others of its grade for as long as the player asks. */
void heist_push(Ui *ui, HeistOrder order);

/* That day's, which at an arcade is the host's own. */
void daily_push(Ui *ui, Day day);

/* Plays one that has a record. `made` must outlast the screen. */
void kept_heist_push(Ui *ui, const KeptHeist *kept, const Replay *made);

/* The days before today, and the heists that have a record, to choose from. */
void day_list_push(Ui *ui);
void kept_list_push(Ui *ui);

/* Where a spree starts, goes on between its heists, and ends. */
void spree_page_push(Ui *ui);

#endif
