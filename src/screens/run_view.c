#include "screens/run_view.h"

enum { FAULT_TICKS = 10 * TICKS_PER_SECOND };

void run_view_notice(RunView *show, const char *text, bool is_error, int ticks)
{
    error_set(&show->notice, (Place){0}, "%s", text);
    show->notice_is_error = is_error;
    show->notice_ticks = ticks;
}

static void notice_faults(RunView *show)
{
    const Run *run = show->run;
    if (show->faults_shown < run->faults.count)
        run_view_notice(show, run->faults.items[show->faults_shown].text, true, FAULT_TICKS);
    show->faults_shown = run->faults.count;
}

void run_view_set_run(RunView *show, Run *run)
{
    run_close(show->run);
    timeline_free(&show->timeline);
    scene_reset(&show->scene);
    show->run = run;
    show->faults_shown = show->notice_ticks = 0;
    if (run)
        notice_faults(show);
}

void run_view_tick(RunView *show)
{
    show->scene.camera.mode = ui_camera(show->ui);
    scene_tick(&show->scene, show->run->world);
    if (show->notice_ticks > 0)
        show->notice_ticks--;
    notice_faults(show);
}

void run_view_seek(RunView *show, int tick)
{
    /* The camera stays put for a single step, so that the eye can follow it. */
    bool far = abs(tick - show->run->world->tally.tick) > 1;
    timeline_seek(&show->timeline, show->run, tick);
    if (far)
        scene_reset(&show->scene);
    run_view_tick(show);
}

void run_view_draw(RunView *show, Canvas *canvas, Hud hud, const Player *ghost)
{
    const Run *run = show->run;
    const Body *body = &run->world->player.body;
    Placeholder placeholders[ACTION_COUNT];
    int count = 0;
    for (Action action = ACTION_FIRST; action < ACTION_COUNT; action++)
        placeholders[count++] = (Placeholder){ACTIONS[action].name, ui_key(show->ui, action)};
    SceneOptions options = {
        .ghost = ghost,
        .wording = {placeholders, count, !controls_are_held(&show->ui->controls)},
        .debug = show->overlay,
        .shaded = terminal_facts(show->ui->terminal).colors == 256,
    };
    show->scene.camera.mode = ui_camera(show->ui);
    scene_draw(&show->scene, canvas, run->world, &options);

    char status[96];
    if (show->overlay) {
        snprintf(status, sizeof status, "tick %d   x %.2f  y %.2f   vx %.1f  vy %.1f",
                 run->world->tally.tick, body->position.x, body->position.y, body->velocity.x,
                 body->velocity.y);
        hud.status = status;
        hud.log = (const char *const *)run->log;
        hud.log_count = run->log_count;
    }
    if (show->notice_ticks > 0) {
        hud.notice = show->notice.text;
        hud.notice_is_error = show->notice_is_error;
    }
    hud_draw(canvas, run->world, &hud);
}

void run_view_own_up(const RunView *show)
{
    LIST_EACH (const Error, fault, show->run->faults)
        ui_fail(show->ui, fault);
}
