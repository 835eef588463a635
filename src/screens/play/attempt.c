#include "screens/play/attempt.h"

#include "run/hint.h"

/* After so many deaths, the bottom line names the key for a hint. */
enum { STUCK_DEATHS = 3 };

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
    attempt->has_hint = !attempt->is_strict && hint_is_offered(&level.file);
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

static bool is_under_way(const Attempt *attempt)
{
    return attempt->view.run->world->tally.has_checkpoint;
}

/* The line has room for few keys. Those that move come first, up to the first checkpoint. */
static void list_in_order(const Attempt *attempt, const char *moving, const char *stealth,
                          Buffer *out)
{
    const Ui *ui = attempt->view.ui;
    bool stealth_first = controls_stance(&ui->controls).sneaks || is_under_way(attempt);
    buffer_printf(out, "%s   %s   %s help", stealth_first ? stealth : moving,
                  stealth_first ? moving : stealth, ui_key(ui, ACTION_HELP));
}

static void list_standing_keys(const Attempt *attempt, Buffer *out)
{
    const Ui *ui = attempt->view.ui;
    bool sneaks = controls_stance(&ui->controls).sneaks;
    char moving[96], stealth[96], run[48] = "arrows";
    if (ui->settings.keymap.keys[ACTION_RIGHT][0] != KEYCODE_RIGHT)
        snprintf(run, sizeof run, "%s %s", ui_key(ui, ACTION_LEFT), ui_key(ui, ACTION_RIGHT));
    snprintf(moving, sizeof moving, "%s %s   %s jumps", run, sneaks ? "sneak" : "run",
             ui_key(ui, ACTION_JUMP));
    snprintf(stealth, sizeof stealth, "%s %s   %s %s look", ui_key(ui, ACTION_SNEAK),
             sneaks ? "runs" : "sneaks", ui_key(ui, ACTION_LOOK_LEFT),
             ui_key(ui, ACTION_LOOK_RIGHT));
    if (attempt->has_hint && ui->settings.keymap.keys[ACTION_HINT][0] &&
        attempt->view.run->world->tally.deaths >= STUCK_DEATHS)
        buffer_printf(out, "%s hint   ", ui_key(ui, ACTION_HINT));
    list_in_order(attempt, moving, stealth, out);
}

static void list_running_keys(const Attempt *attempt, int latch, Buffer *out)
{
    const Ui *ui = attempt->view.ui;
    bool sneaks = controls_stance(&ui->controls).sneaks;
    char moving[96], stealth[96];
    snprintf(moving, sizeof moving, "%s jumps   %s hops", ui_key(ui, ACTION_JUMP),
             ui_key(ui, ACTION_HOP));
    snprintf(stealth, sizeof stealth, "%s %s", ui_key(ui, ACTION_SNEAK),
             sneaks ? "runs" : "sneaks");
    buffer_printf(out, "%s%s%s   %s stops   ", latch > 0 ? "" : "<< ",
                  sneaks ? "sneaking" : "running", latch > 0 ? " >>" : "", ui_key(ui, ACTION_DOWN));
    list_in_order(attempt, moving, stealth, out);
}

/* Returns whether they are those of a player who stands, and so can aim. */
static bool list_keys(const Attempt *attempt, Buffer *out)
{
    const Ui *ui = attempt->view.ui;
    const Player *player = &attempt->view.run->world->player;
    int latch = controls_latched_direction(&ui->controls);
    if (attempt->frozen)
        buffer_printf(out, "paused   %s %s step   %s %s a second   %s plays on",
                      ui_key(ui, ACTION_BACK), ui_key(ui, ACTION_FORWARD),
                      ui_key(ui, ACTION_SLOWER), ui_key(ui, ACTION_FASTER),
                      ui_key(ui, ACTION_PAUSE));
    else if (latch && player->at_brink && !player->tailing)
        buffer_printf(out, "at the edge   %s again drops   %s jumps",
                      ui_key(ui, latch > 0 ? ACTION_RIGHT : ACTION_LEFT), ui_key(ui, ACTION_JUMP));
    else if (latch)
        list_running_keys(attempt, latch, out);
    else if (attempt->view.overlay)
        buffer_printf(out, "%s pauses   %s %s step   %s hides this   %s help",
                      ui_key(ui, ACTION_PAUSE), ui_key(ui, ACTION_BACK), ui_key(ui, ACTION_FORWARD),
                      ui_key(ui, ACTION_DEBUG), ui_key(ui, ACTION_HELP));
    else
        list_standing_keys(attempt, out);
    return !attempt->frozen && !latch && !attempt->view.overlay;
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

static void draw(Attempt *attempt, Canvas *canvas, const char *keys, const char *aim_key)
{
    Hud hud = {.number = attempt->level.number,
               .best_ticks = attempt->best.ranking.record_check.ticks,
               .badge = badge(attempt),
               .keys = keys,
               .aim_key = aim_key};
    attempt->view.others = arcade_play_look(&attempt->arcade);
    run_view_draw(&attempt->view, canvas, hud, best_run_ghost(&attempt->best));
}

void attempt_draw(Attempt *attempt, Canvas *canvas)
{
    Buffer keys = {0};
    bool aims = list_keys(attempt, &keys) &&
                (canvas->columns >= HUD_ROOMY_COLUMNS || is_under_way(attempt));
    draw(attempt, canvas, buffer_text(&keys), aims ? ui_key(attempt->view.ui, ACTION_AIM) : NULL);
    buffer_free(&keys);
}

void attempt_draw_behind(void *attempt, Canvas *canvas)
{
    draw(attempt, canvas, "", NULL);
}
