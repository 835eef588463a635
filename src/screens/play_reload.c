#include "screens/play.h"

#include <limits.h>

/* Fails on anything that `gulch check` would. */
static Run *open_again(const Play *play, Error *error)
{
    const World *world = play->show.run->world;
    Vec feet = world->status == STATUS_DEAD ? world->tally.checkpoint : world->player.body.position;
    Replay replay;
    if (!run_prepare(&replay, &play->show.ui->options->run, &play->offer->file, error))
        return NULL;
    replay.moved = true;
    replay.start_x = feet.x;
    replay.start_y = feet.y;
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

void play_reload(void *context)
{
    Play *play = context;
    RunView *show = &play->show;
    Stamp now = run_stamp(show->run); /* first, so that a save between the two looks is not lost */
    bool changed = run_changed_since(show->run, play->stamp);
    play->stamp = now;
    /* A broken version may use files that the good one does not, so keep trying it. */
    if (!changed && !play->reload_failed)
        return;
    Error error;
    Run *run = open_again(play, &error);
    play->reload_failed = !run;
    if (!run) {
        run_view_notice(show, error.text, true, INT_MAX);
        return;
    }
    run_view_set_run(show, run);
    run_view_notice(show, "Reloaded", false, TICKS_PER_SECOND);
    play_disqualify(play, "reloaded");
    play->stamp = run_stamp(run);
}
