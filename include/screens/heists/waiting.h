/* The screen that shows while a heist is got ready. The player may go back from it, and `*finished`
 * says whether they stayed to the end. */
#ifndef GULCH_SCREENS_HEISTS_WAITING_H
#define GULCH_SCREENS_HEISTS_WAITING_H

#include "run/run.h"
#include "screens/loop.h"

typedef struct {
    const char *doing; /* NULL once the wait is over */
    double part;       /* that is done, from 0 to 1 */
    bool is_busy;      /* look again at once */
} Headway;

void waiting_push(Ui *ui, Headway (*look)(void *context), void *context, bool *finished);

/* Plays the run to the end of its tape, where it was left. */
void catch_up_push(Ui *ui, Run *run, bool *finished);

/* Hangs up on the account's other visits to the arcade, and waits for them to store what they were
 * playing: a link that drops leaves one behind for minutes. False, with no screen, if there is
 * none.
 */
bool take_over_push(Ui *ui, bool *finished);

#endif
