#include "screens/debugger.h"

static void travel(Attempt *attempt, int ticks)
{
    RunView *view = &attempt->view;
    const World *world = view->run->world;
    int target = world->tally.tick + ticks;
    attempt->frozen = true;
    best_run_disqualify(&attempt->best, "stepped");
    run_view_seek(view, target);
    /* Past the end of the tape, the buttons stay as they were. */
    while (world->tally.tick < target && world->status != STATUS_WON &&
           world->tally.tick < TAPE_MAX_TICKS)
        attempt_step(attempt, world->buttons);
}

bool debugger_key(Attempt *attempt, Action action)
{
    RunView *view = &attempt->view;
    if (action == ACTION_DEBUG && !view->ui->run_options->guest) {
        view->overlay = !view->overlay;
        attempt->frozen = false;
        return true;
    }
    if (!view->overlay)
        return false;
    switch (action) {
    case ACTION_PAUSE: attempt->frozen = !attempt->frozen; break;
    case ACTION_BACK: travel(attempt, -1); break;
    case ACTION_FORWARD: travel(attempt, 1); break;
    case ACTION_SLOWER: travel(attempt, -TICKS_PER_SECOND); break;
    case ACTION_FASTER: travel(attempt, TICKS_PER_SECOND); break;
    default: return false;
    }
    if (!view->notice_is_error)
        view->notice_ticks = 0; /* it would cover the hint for as long as time stands still */
    controls_stop(&view->ui->controls);
    return true;
}
