#include "screens/play/attempt.h"

#include <limits.h>

/* Fails on anything that `gulch check` would. */
static Run *open_again(const Attempt *attempt, Error *error)
{
    const World *world = attempt->view.run->world;
    Vec feet = world->status == STATUS_DEAD ? world->tally.checkpoint : world->player.body.position;
    Replay replay;
    if (!run_prepare(&replay, attempt->view.ui->run_options, &attempt->level.file, error))
        return NULL;
    replay.moved = true;
    replay.start_x = feet.x;
    replay.start_y = feet.y;
    LIST_EACH (const char *const, name, world->signals)
        LIST_PUSH(replay.signals, memory_string(*name));
    Run *run = run_start(&replay, NULL, error);
    if (!run)
        return NULL;
    scripts_lint(run->scripts);
    if (!run->faults.count)
        return run;
    *error = run->faults.items[0];
    run_close(run);
    return NULL;
}

static void look(Attempt *attempt)
{
    RunView *view = &attempt->view;
    Stamp now = run_stamp(view->run); /* first, so that a save between the two looks is not lost */
    bool changed = run_changed_since(view->run, attempt->files.stamp);
    attempt->files.stamp = now;
    /* A broken version may use files that the good one does not, so keep trying it. */
    if (!changed && !attempt->files.broken)
        return;
    Error error;
    Run *run = open_again(attempt, &error);
    attempt->files.broken = !run;
    if (!run) {
        run_view_notice(view, error.text, true, INT_MAX);
        return;
    }
    run_view_set_run(view, run);
    run_view_notice(view, "Reloaded", false, TICKS_PER_SECOND);
    best_run_disqualify(&attempt->best, UNRANKED_RELOADED);
    attempt->files.stamp = run_stamp(run);
}

Millis reload_if_saved(Attempt *attempt)
{
    if (clock_now() >= attempt->files.next_look) {
        look(attempt);
        attempt->files.next_look = clock_now() + RELOAD_LOOK_MS;
    }
    return attempt->files.next_look;
}
