#include "screens/viewer.h"

#include "screens/run_view.h"
#include "screens/ticker.h"
#include "view/label.h"

#include <limits.h>

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, SLOWEST = 25, FASTEST = 1600 };

typedef struct {
    RunView show;
    Ticker ticker;
    int speed;
    bool paused, diverged;
} Viewer;

static void draw(Viewer *viewer)
{
    Ui *ui = viewer->show.ui;
    char badge[64], hint[160];
    snprintf(badge, sizeof badge, "%s, speed %d%%, ends %s", viewer->paused ? "paused" : "replay",
             viewer->speed, label_time(tape_length(&viewer->show.run->replay.tape)).text);
    snprintf(hint, sizeof hint, "space %s   %s %s seek   %s %s step   %s %s speed   %s quits",
             viewer->paused ? "plays" : "pauses", ui_key(ui, ACTION_LEFT), ui_key(ui, ACTION_RIGHT),
             ui_key(ui, ACTION_BACK), ui_key(ui, ACTION_FORWARD), ui_key(ui, ACTION_SLOWER),
             ui_key(ui, ACTION_FASTER), ui_key(ui, ACTION_QUIT));
    if (ui_start_frame(ui))
        run_view_draw(&viewer->show, &ui->canvas, (Hud){.badge = badge, .hint = hint}, NULL);
    else
        viewer->paused = true;
    ui_present(ui);
}

static void advance(Viewer *viewer)
{
    RunView *show = &viewer->show;
    if (!run_replay_step(show->run)) {
        viewer->paused = true;
        return;
    }
    timeline_note(&show->timeline, show->run->world);
    run_view_tick(show);
    Error error;
    if (!viewer->diverged && !run_verify(show->run, show->ui->options->operands.items[0], &error)) {
        viewer->diverged = viewer->paused = true;
        run_view_notice(show, error.text, true, 5 * TICKS_PER_SECOND);
        ui_fail(show->ui, &error);
    }
}

static void obey(Viewer *viewer, Wake wake)
{
    RunView *show = &viewer->show;
    int tick = show->run->world->tally.tick;
    bool at_end = tick == tape_length(&show->run->replay.tape);
    if (wake.stroke.key == KEYCODE_HOME || wake.stroke.key == KEYCODE_END)
        run_view_seek(show, wake.stroke.key == KEYCODE_END ? INT_MAX : 0);
    switch (wake.stroke.key == ' ' ? ACTION_PAUSE : wake.action) {
    case ACTION_PAUSE:
        viewer->paused = !viewer->paused;
        viewer->ticker.next = clock_now();
        if (at_end)
            run_view_seek(show, 0);
        break;
    case ACTION_LEFT: run_view_seek(show, tick - SEEK_TICKS); break;
    case ACTION_RIGHT: run_view_seek(show, tick + SEEK_TICKS); break;
    case ACTION_RETRY: run_view_seek(show, 0); break;
    case ACTION_BACK:
    case ACTION_STEP_LEFT:
        viewer->paused = true;
        run_view_seek(show, tick - 1);
        break;
    case ACTION_FORWARD:
    case ACTION_STEP_RIGHT:
        viewer->paused = true;
        advance(viewer);
        break;
    case ACTION_SLOWER:
        viewer->speed = viewer->speed / 2 < SLOWEST ? viewer->speed : viewer->speed / 2;
        break;
    case ACTION_FASTER: viewer->speed = int_min(2 * viewer->speed, FASTEST); break;
    case ACTION_DEBUG: show->overlay = !show->overlay; break;
    case ACTION_QUIT: show->ui->quitting = true; break;
    default: break;
    }
}

static void watch(Ui *ui, Run *run)
{
    Viewer viewer = {.show = {.ui = ui, .overlay = ui->options->debug}, .ticker.next = clock_now()};
    viewer.speed = ui->options->speed == OPTION_UNSET ? 100 : ui->options->speed;
    run_view_set_run(&viewer.show, run);
    while (!ui->quitting) {
        draw(&viewer);
        Wake wake =
            ui_wait(ui, viewer.paused ? CLOCK_NEVER : ticker_frame_time(&viewer.ticker), false);
        if (wake.kind == WAKE_KEY)
            obey(&viewer, wake);
        viewer.paused |= wake.kind == WAKE_PAUSE;
        for (int due = ticker_take(&viewer.ticker, clock_now(), viewer.speed);
             due > 0 && !viewer.paused; due--)
            advance(&viewer);
    }
    run_view_own_up(&viewer.show);
    timeline_free(&viewer.show.timeline);
}

int viewer_show(Run *run, const Options *options)
{
    Ui ui;
    Error error;
    if (ui_open(&ui, options, &error) && ui_show(&ui, &error))
        watch(&ui, run);
    else
        ui_fail(&ui, &error);
    return ui_close(&ui);
}
