#include "screens/play/attempt.h"

void attempt_open(Attempt *attempt, Ui *ui, ChosenLevel level, Run *run)
{
    bool watched = (!level.file.installed || ui->options->debug) && !level.file.rival &&
                   !level.file.made && !ui->run_options->guest;
    *attempt = (Attempt){
        .view = {.ui = ui, .overlay = ui->options->debug},
        .level = level,
        .files = {watched ? clock_now() : CLOCK_NEVER, run_stamp(run)},
    };
    run_view_set_run(&attempt->view, run);
    best_run_open(&attempt->best, ui, &attempt->level.file, run);
    arcade_play_open(&attempt->arcade, &attempt->best, run, level.challenged);
    attempt->arcade.is_practice = level.file.made != NULL;
    if (level.stakes.begin)
        level.stakes.begin(level.stakes.context, attempt);
    attempt->view.overlay &= !attempt->is_strict;
}

void attempt_close(Attempt *attempt)
{
    const Stakes *stakes = &attempt->level.stakes;
    if (stakes->end)
        stakes->end(stakes->context, attempt);
    arcade_play_close(&attempt->arcade);
    run_view_report_faults(&attempt->view);
    run_view_set_run(&attempt->view, NULL);
    best_run_close(&attempt->best);
}

void attempt_step(Attempt *attempt, Buttons buttons)
{
    RunView *view = &attempt->view;
    const Stakes *stakes = &attempt->level.stakes;
    if (stakes->steer)
        buttons = stakes->steer(stakes->context, attempt, buttons);
    if (view->ui->settings.config.no_deaths)
        buttons |= BUTTON_ASSIST;
    timeline_cut(&view->timeline, view->run->world->tally.tick);
    run_step(view->run, buttons);
    if (view->overlay)
        timeline_note(&view->timeline, view->run->world);
    best_run_step(&attempt->best, buttons);
    arcade_play_step(&attempt->arcade);
    run_view_tick(view);
}

void attempt_pause_controls(Attempt *attempt)
{
    PlayerStatus player = player_status(attempt->view.run->world);
    controls_pause(&attempt->view.ui->controls, &player);
}

static void compose_hint(const Attempt *attempt, char *hint, size_t size)
{
    const Ui *ui = attempt->view.ui;
    const Player *player = &attempt->view.run->world->player;
    int latch = controls_latched_direction(&ui->controls);
    const char *jump = ui_key(ui, ACTION_JUMP), *hop = ui_key(ui, ACTION_HOP);
    const char *help = ui_key(ui, ACTION_HELP), *sneak = ui_key(ui, ACTION_SNEAK);
    bool sneaks = controls_stance(&ui->controls).sneaks;
    const char *pace = sneaks ? "sneaking" : "running", *other_pace = sneaks ? "runs" : "sneaks";
    if (attempt->frozen)
        snprintf(hint, size, "paused   %s %s step   %s %s a second   %s plays on",
                 ui_key(ui, ACTION_BACK), ui_key(ui, ACTION_FORWARD), ui_key(ui, ACTION_SLOWER),
                 ui_key(ui, ACTION_FASTER), ui_key(ui, ACTION_PAUSE));
    else if (latch && player->at_brink && !player->tailing)
        snprintf(hint, size, "at the edge   %s again drops   %s jumps   %s help",
                 ui_key(ui, latch > 0 ? ACTION_RIGHT : ACTION_LEFT), jump, help);
    else if (latch)
        snprintf(hint, size, "%s%s%s   %s stops   %s jumps   %s %s   %s hops   %s help",
                 latch > 0 ? "" : "<< ", pace, latch > 0 ? " >>" : "", ui_key(ui, ACTION_DOWN),
                 jump, sneak, other_pace, hop, help);
    else if (attempt->view.overlay)
        snprintf(hint, size, "%s pauses   %s %s step   %s hides this   %s help",
                 ui_key(ui, ACTION_PAUSE), ui_key(ui, ACTION_BACK), ui_key(ui, ACTION_FORWARD),
                 ui_key(ui, ACTION_DEBUG), help);
    else if (ui->settings.keymap.keys[ACTION_RIGHT][0] == KEYCODE_RIGHT)
        snprintf(hint, size, "arrows %s   %s jumps   %s %s   %s help", sneaks ? "sneak" : "run",
                 jump, sneak, other_pace, help);
    else
        snprintf(hint, size, "%s %s %s   %s jumps   %s %s   %s help", ui_key(ui, ACTION_LEFT),
                 ui_key(ui, ACTION_RIGHT), sneaks ? "sneak" : "run", jump, sneak, other_pace, help);
}

static const char *badge(const Attempt *attempt)
{
    const char *unranked = ranking_reason(&attempt->best.ranking);
    if (attempt->frozen)
        return "paused";
    if (!unranked && arcade_play_is_over_paused(&attempt->arcade))
        return "not ranked";
    if (*attempt->badge)
        return attempt->badge;
    return attempt->best.race.rival && !unranked ? "race" : unranked;
}

static void draw(Attempt *attempt, Canvas *canvas, const char *hint)
{
    Hud hud = {.number = attempt->level.number,
               .best_ticks = attempt->best.ranking.record_check.ticks,
               .badge = badge(attempt),
               .hint = hint};
    attempt->view.others = arcade_play_look(&attempt->arcade);
    run_view_draw(&attempt->view, canvas, hud, best_run_ghost(&attempt->best));
}

void attempt_draw(Attempt *attempt, Canvas *canvas)
{
    char hint[160];
    compose_hint(attempt, hint, sizeof hint);
    draw(attempt, canvas, hint);
}

void attempt_draw_behind(void *attempt, Canvas *canvas)
{
    draw(attempt, canvas, "");
}
