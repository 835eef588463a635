#include "screens/play/viewer.h"

#include "screens/play/run_view.h"
#include "screens/play/ticker.h"
#include "view/label.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, SLOWEST = 25, FASTEST = 1600 };

/* A hint does not pause so soon after its start, at what is the player's own checkpoint. */
enum { OWN_CHECKPOINT_TICKS = TICKS_PER_SECOND };

typedef struct {
    RunView view;
    const char *path;
    Ticker ticker;
    int speed, first_tick;
    bool paused, diverged;
} Viewer;

static void pause_at_checkpoint(Viewer *viewer)
{
    const World *world = viewer->view.run->world;
    if (world_happened(world, EVENT_CHECKPOINT) &&
        world->tally.tick > viewer->first_tick + OWN_CHECKPOINT_TICKS) {
        viewer->paused = true;
        run_view_notice(&viewer->view, "The next checkpoint.   space shows more   esc goes back",
                        false, 1);
    }
}

static void advance(Viewer *viewer)
{
    RunView *view = &viewer->view;
    if (!run_replay_step(view->run)) {
        viewer->paused = true;
        return;
    }
    timeline_note(&view->timeline, view->run->world);
    run_view_tick(view);
    if (view->is_hint)
        pause_at_checkpoint(viewer);
    Error error;
    if (!viewer->diverged && !run_verify(view->run, viewer->path, &error)) {
        viewer->diverged = viewer->paused = true;
        run_view_notice(view, error.text, true, 5 * TICKS_PER_SECOND);
        ui_fail(view->ui, &error);
    }
}

static int last_tick(const Viewer *viewer)
{
    return tape_length(&viewer->view.run->replay.tape);
}

static void seek(Viewer *viewer, int tick)
{
    run_view_seek(&viewer->view, int_clamp(tick, viewer->first_tick, last_tick(viewer)));
}

/* A seek stops where it has got to, and a replay that is over starts again. */
static void toggle_pause(Viewer *viewer)
{
    int now = viewer->view.run->world->tally.tick;
    bool seeking = viewer->view.seek.under_way;
    viewer->paused = seeking || !viewer->paused;
    viewer->ticker.next = clock_now();
    if (seeking)
        seek(viewer, now);
    else if (now == last_tick(viewer))
        seek(viewer, 0);
}

static void key(void *state, KeyEvent event)
{
    Viewer *viewer = state;
    RunView *view = &viewer->view;
    int now = run_view_position(view);
    if (view->is_hint && (event.stroke.key == KEYCODE_ESCAPE || event.action == ACTION_HINT)) {
        loop_pop(view->ui);
        return;
    }
    if (event.stroke.key == KEYCODE_HOME || event.stroke.key == KEYCODE_END) {
        seek(viewer, event.stroke.key == KEYCODE_END ? last_tick(viewer) : 0);
        return;
    }
    switch (event.stroke.key == ' ' ? ACTION_PAUSE : event.action) {
    case ACTION_PAUSE: toggle_pause(viewer); break;
    case ACTION_LEFT: seek(viewer, now - SEEK_TICKS); break;
    case ACTION_RIGHT: seek(viewer, now + SEEK_TICKS); break;
    case ACTION_RETRY:
        viewer->paused = false;
        seek(viewer, 0);
        break;
    case ACTION_BACK:
    case ACTION_STEP_LEFT:
        viewer->paused = true;
        seek(viewer, now - 1);
        break;
    case ACTION_FORWARD:
    case ACTION_STEP_RIGHT:
        viewer->paused = true;
        if (view->seek.under_way)
            seek(viewer, now + 1);
        else
            advance(viewer);
        break;
    case ACTION_SLOWER:
        viewer->speed = viewer->speed / 2 < SLOWEST ? viewer->speed : viewer->speed / 2;
        break;
    case ACTION_FASTER: viewer->speed = int_min(2 * viewer->speed, FASTEST); break;
    case ACTION_QUIT: loop_pop(view->ui); break;
    default: run_view_key(view, event.action); break;
    }
}

static Wait tick(void *state, Wake wake)
{
    Viewer *viewer = state;
    viewer->paused |= wake.interrupted;
    Millis now = clock_now();
    int due = ticker_take(&viewer->ticker, now, viewer->speed);
    if (viewer->view.seek.under_way)
        return run_view_keep_seeking(&viewer->view, NULL, NULL);
    /* A replay that is too heavy for its speed plays more slowly. */
    for (; due > 0 && !viewer->paused && clock_now() < now + TICKER_MAX_CATCH_UP_MS; due--)
        advance(viewer);
    int ticks = run_view_tempo(&viewer->view, viewer->speed);
    return viewer->paused ? WAIT_FOR_KEY : WAIT_UNTIL(ticker_frame_time(&viewer->ticker, ticks));
}

static void draw(void *state, Canvas *canvas)
{
    Viewer *viewer = state;
    const Ui *ui = viewer->view.ui;
    char badge[64], keys[160];
    snprintf(badge, sizeof badge, "%s, speed %d%%, ends %s", viewer->paused ? "paused" : "replay",
             viewer->speed, label_time(last_tick(viewer)).text);
    snprintf(keys, sizeof keys, "space %s   %s %s seek   %s %s step   %s %s speed   %s quits",
             viewer->paused ? "plays" : "pauses", ui_key(ui, ACTION_LEFT), ui_key(ui, ACTION_RIGHT),
             ui_key(ui, ACTION_BACK), ui_key(ui, ACTION_FORWARD), ui_key(ui, ACTION_SLOWER),
             ui_key(ui, ACTION_FASTER), ui_key(ui, ACTION_QUIT));
    if (viewer->view.is_hint) {
        snprintf(badge, sizeof badge, "hint%s", viewer->paused ? ", paused" : "");
        snprintf(keys, sizeof keys, "space %s   %s again   %s %s seek   esc goes back",
                 viewer->paused ? "plays" : "pauses", ui_key(ui, ACTION_RETRY),
                 ui_key(ui, ACTION_LEFT), ui_key(ui, ACTION_RIGHT));
    }
    run_view_draw(&viewer->view, canvas, (Hud){.badge = badge, .keys = keys}, NULL);
}

static void close_viewer(void *state)
{
    Viewer *viewer = state;
    run_view_report_faults(&viewer->view);
    viewer->view.run = NULL; /* which is the caller's to close */
    run_view_set_run(&viewer->view, NULL);
}

static const ScreenType VIEWER = {key, tick, draw, close_viewer};

static Viewer *push(Ui *ui, Run *run, const char *path)
{
    Viewer *viewer = loop_push(ui, &VIEWER, sizeof *viewer);
    *viewer = (Viewer){
        .view = {.ui = ui, .overlay = ui->options->debug},
        .path = path,
        .ticker.next = clock_now(),
        .speed = ui->options->speed == OPTION_UNSET ? FULL_SPEED : ui->options->speed,
    };
    run_view_set_run(&viewer->view, run);
    return viewer;
}

void viewer_push(Ui *ui, Run *run, const char *path)
{
    push(ui, run, path);
}

void viewer_push_hint(Ui *ui, Run *run, int first_tick)
{
    Viewer *viewer = push(ui, run, "hint");
    viewer->view.is_hint = true;
    viewer->first_tick = first_tick;
    seek(viewer, first_tick);
}
