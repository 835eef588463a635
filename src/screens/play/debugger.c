#include "screens/play/attempt.h"

static void travel(Attempt *attempt, int ticks)
{
    attempt->frozen = true;
    best_run_disqualify(&attempt->best, UNRANKED_STEPPED);
    run_view_seek(&attempt->view, run_view_position(&attempt->view) + ticks);
}

/* Past the end of the tape, the buttons stay as they were. */
static void extend_tape(void *context)
{
    Attempt *attempt = context;
    attempt_step(attempt, attempt->view.run->world->buttons);
}

Wait debugger_keep_travelling(Attempt *attempt)
{
    return run_view_keep_seeking(&attempt->view, extend_tape, attempt);
}

bool debugger_key(Attempt *attempt, Action action)
{
    RunView *view = &attempt->view;
    if (action == ACTION_DEBUG && attempt->is_strict)
        return true;
    if (run_view_key(view, action)) {
        attempt->frozen &= view->overlay;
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
    if (action == ACTION_PAUSE)
        attempt_pause_controls(attempt);
    else
        controls_stop(&view->ui->controls);
    return true;
}
