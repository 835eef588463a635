#include "screens/play/run_view.h"

#define FAULT_TICKS (10 * TICKS_PER_SECOND)
#define SEEK_PICTURE_MS 200

void run_view_notice(RunView *view, const char *text, bool is_error, int ticks)
{
    error_set(&view->notice, (Place){0}, "%s", text);
    view->notice_is_error = is_error;
    view->notice_ticks = ticks;
}

static void notice_faults(RunView *view)
{
    const Run *run = view->run;
    if (view->faults_shown < run->faults.count)
        run_view_notice(view, run->faults.items[view->faults_shown].text, true, FAULT_TICKS);
    view->faults_shown = run->faults.count;
}

void run_view_set_run(RunView *view, Run *run)
{
    run_close(view->run);
    timeline_free(&view->timeline);
    inspector_free(&view->inspector);
    scene_reset(&view->scene);
    view->run = run;
    view->seek.under_way = false;
    view->faults_shown = view->notice_ticks = 0;
    if (run)
        notice_faults(view);
}

void run_view_tick(RunView *view)
{
    view->scene.camera.mode = ui_camera(view->ui);
    scene_tick(&view->scene, view->run->world);
    if (view->overlay)
        inspector_tick(&view->inspector, view->run);
    if (view->notice_ticks > 0)
        view->notice_ticks--;
    notice_faults(view);
}

int run_view_tempo(const RunView *view, int speed_percent)
{
    return speed_percent == FULL_SPEED ? scene_frame_ticks(&view->scene, view->run->world)
                                       : TEMPO_QUICK;
}

bool run_view_key(RunView *view, Action action)
{
    int across = (action == ACTION_LOOK_RIGHT) - (action == ACTION_LOOK_LEFT);
    int down = (action == ACTION_LOOK_DOWN) - (action == ACTION_LOOK_UP);
    if (action == ACTION_DEBUG && !view->ui->run_options->guest) {
        view->overlay = !view->overlay;
        inspector_free(&view->inspector);
    } else if (action == ACTION_FOCUS && view->overlay) {
        inspector_next(&view->inspector, view->run->world, camera_view(&view->scene.camera));
    } else if (across || down) {
        scene_pan(&view->scene, view->run->world, across, down);
    } else {
        return false;
    }
    return true;
}

void run_view_seek(RunView *view, int tick)
{
    const World *world = view->run->world;
    if (!view->seek.under_way)
        view->seek.next_picture = clock_now() + SEEK_PICTURE_MS;
    view->seek.far = view->seek.under_way || abs(tick - world->tally.tick) > 1;
    view->seek.under_way = true;
    view->seek.to = int_clamp(tick, 0, TAPE_MAX_TICKS);
    timeline_seek(&view->timeline, view->run, tick);
    view->seek.from = world->tally.tick;
}

static void show_position(RunView *view)
{
    /* The camera stays put for a single step, so that the eye can follow it. */
    if (view->seek.far)
        scene_reset(&view->scene);
    run_view_tick(view);
}

Wait run_view_keep_seeking(RunView *view, void (*extend)(void *context), void *context)
{
    const World *world = view->run->world;
    for (Millis end = clock_now() + LOOP_SLICE_MS; view->seek.under_way && clock_now() < end;) {
        if (timeline_advance(&view->timeline, view->run))
            continue;
        view->seek.under_way =
            extend && world->tally.tick < view->seek.to && world->status != STATUS_WON;
        if (view->seek.under_way)
            extend(context);
    }
    Wait wait = WAIT_NO_TIME;
    wait.unchanged = view->seek.under_way && clock_now() < view->seek.next_picture;
    if (!wait.unchanged) {
        show_position(view);
        view->seek.next_picture = clock_now() + SEEK_PICTURE_MS;
    }
    return wait;
}

int run_view_position(const RunView *view)
{
    return view->seek.under_way ? view->seek.to : view->run->world->tally.tick;
}

static int seek_percent(const RunView *view)
{
    int done = view->run->world->tally.tick - view->seek.from;
    return (int)(100.0 * done / int_max(view->seek.to - view->seek.from, 1));
}

void run_view_draw(RunView *view, Canvas *canvas, Hud hud, const Player *ghost)
{
    const Run *run = view->run;
    Placeholder placeholders[ACTION_COUNT];
    int count = 0;
    for (Action action = ACTION_FIRST; action < ACTION_COUNT; action++)
        placeholders[count++] = (Placeholder){ACTIONS[action].name, ui_key(view->ui, action)};
    SceneOptions options = {
        .ghost = ghost,
        .others = view->others,
        .wording = {placeholders, count, !controls_are_held(&view->ui->controls)},
        .shaded = terminal_facts(view->ui->terminal).colors == 256,
        .ghostly = view->is_hint,
    };
    view->scene.camera.mode = ui_camera(view->ui);
    if (view->overlay)
        options.inspection =
            inspector_look(&view->inspector, run, scene_frame(&view->scene, canvas, run->world),
                           ui_key(view->ui, ACTION_FOCUS));
    scene_draw(&view->scene, canvas, run->world, &options);

    char progress[32];
    hud.throw_key = view->played ? ui_key(view->ui, ACTION_THROW) : NULL;
    /* The controls let the button up in the air, and the word should not flicker. */
    hud.sneaking = view->played ? controls_stance(&view->ui->controls).sneaks
                                : (run->world->buttons & BUTTON_SNEAK) != 0;
    if (view->seek.under_way) {
        snprintf(progress, sizeof progress, "Seeking: %d%%", seek_percent(view));
        hud.notice = progress;
    } else if (view->notice_ticks > 0) {
        hud.notice = view->notice.text;
        hud.notice_is_error = view->notice_is_error;
    }
    hud_draw(canvas, run->world, &hud);
}

void run_view_report_faults(const RunView *view)
{
    LIST_EACH (const Error, fault, view->run->faults)
        ui_fail(view->ui, fault);
}
