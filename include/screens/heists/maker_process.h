/* Makes a heist in a process of its own. A step of the solver can outlast many frames, and must not
 * hold up a game that is being played. */
#ifndef GULCH_SCREENS_HEISTS_MAKER_PROCESS_H
#define GULCH_SCREENS_HEISTS_MAKER_PROCESS_H

#include "base/child.h"
#include "heist/maker.h"
#include "term/clock.h"

/* Zeroed, there is none. */
typedef struct {
    Child child;
    Millis cost; /* in time of a core, once it has been closed */
} MakerProcess;

/* A polite one gives way to other processes. It ends soon after this one does, whatever the cause.
 */
bool maker_process_open(MakerProcess *process, const HeistOrder *order, bool is_polite,
                        Error *error);
void maker_process_close(MakerProcess *process);

/* Takes in what it has said, without waiting. Returns whether it is still at work. */
bool maker_process_listen(MakerProcess *process);

/* As maker_progress and maker_take. The heist has no search path. */
double maker_process_progress(const MakerProcess *process);
bool maker_process_take(const MakerProcess *process, Replay *heist, Error *error);

#endif
