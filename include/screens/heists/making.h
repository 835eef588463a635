/* Gets a heist ready as the Ui's chore, and so under any screen. There is one at a time.
 *
 * Making one takes seconds of a core, which a host must be able to spare. So only a few visits to
 * an arcade make one at once, and a guest who keeps asking has to wait. */
#ifndef GULCH_SCREENS_HEISTS_MAKING_H
#define GULCH_SCREENS_HEISTS_MAKING_H

#include "screens/heists/maker_process.h"
#include "screens/ui.h"

/* Zeroed, it is closed. */
typedef struct {
    Ui *ui;
    HeistOrder order;
    bool is_hosted; /* it is the arcade's heist of `day` */
    Day day;
    MakerProcess maker;
    bool is_done;
    Replay heist; /* once it is done; without a level if it has failed, and `error` says why */
    Error error;
} Making;

/* Each closes the last. The second takes the heist from the database, where one visit puts it. */
void making_open(Making *making, Ui *ui, HeistOrder order);
void making_open_hosted(Making *making, Ui *ui, Day day);
void making_close(Making *making);

/* See screens/heists/waiting.h. */
void making_wait(Making *making, bool *finished);

#endif
