#include "screens/play.h"

enum { FULL_SPEED = 100, CELEBRATION_MS = 800 };

static void compose_hint(const Play *play, char *hint, size_t size)
{
    const Ui *ui = play->show.ui;
    int latch = controls_latched_direction(&ui->controls);
    const char *jump = ui_key(ui, ACTION_JUMP), *hop = ui_key(ui, ACTION_HOP);
    const char *help = ui_key(ui, ACTION_HELP);
    if (play->frozen)
        snprintf(hint, size, "paused   %s %s step   %s %s a second   %s plays on",
                 ui_key(ui, ACTION_BACK), ui_key(ui, ACTION_FORWARD), ui_key(ui, ACTION_SLOWER),
                 ui_key(ui, ACTION_FASTER), ui_key(ui, ACTION_PAUSE));
    else if (latch)
        snprintf(hint, size, "%s   %s stops   %s jumps   %s hops   %s help",
                 latch > 0 ? "running >>" : "<< running", ui_key(ui, ACTION_DOWN), jump, hop, help);
    else if (play->show.overlay)
        snprintf(hint, size, "%s pauses   %s %s step   %s hides this   %s help",
                 ui_key(ui, ACTION_PAUSE), ui_key(ui, ACTION_BACK), ui_key(ui, ACTION_FORWARD),
                 ui_key(ui, ACTION_DEBUG), help);
    else if (ui->settings.keymap.keys[ACTION_RIGHT][0] == KEYCODE_RIGHT)
        snprintf(hint, size, "arrows run   %s jumps   %s hops   %s help", jump, hop, help);
    else
        snprintf(hint, size, "%s %s run   %s jumps   %s hops   %s help", ui_key(ui, ACTION_LEFT),
                 ui_key(ui, ACTION_RIGHT), jump, hop, help);
}

void play_draw(void *context, Canvas *canvas, const Menu *menu)
{
    Play *play = context;
    char hint[160] = "";
    if (!menu)
        compose_hint(play, hint, sizeof hint);
    const World *ghost =
        play->ghost && play->show.ui->settings.config.ghost ? play->ghost->world : NULL;
    Hud hud = {.number = play->offer->number,
               .best_ticks = play->best_ticks,
               .badge = play->frozen ? "paused" : play->unranked,
               .hint = hint};
    run_view_draw(&play->show, canvas, hud,
                  ghost && ghost->status == STATUS_PLAYING ? &ghost->player : NULL);
    if (menu)
        menu_draw(canvas, menu);
}

static void draw(Play *play)
{
    Ui *ui = play->show.ui;
    if (ui_start_frame(ui))
        play_draw(play, &ui->canvas, NULL);
    ui_present(ui);
}

void play_disqualify(Play *play, const char *reason)
{
    play->unranked = reason;
    run_close(play->ghost);
    play->ghost = NULL;
}

static void step(Play *play, Buttons buttons)
{
    RunView *show = &play->show;
    const Config *config = &show->ui->settings.config;
    if (config->no_deaths)
        buttons |= BUTTON_ASSIST;
    if ((config->no_deaths || config->speed != FULL_SPEED) && !play->unranked)
        play->unranked = "assist";
    timeline_cut(&show->timeline, show->run->world->tally.tick);
    run_step(show->run, buttons);
    if (show->overlay)
        timeline_note(&show->timeline, show->run->world);
    if (play->ghost)
        run_replay_step(play->ghost);
    run_view_tick(show);
}

/* Returns whether any tick was due. */
static bool keep_time(Play *play)
{
    Ui *ui = play->show.ui;
    const World *world = play->show.run->world;
    Millis now = clock_now();
    int due = ticker_take(&play->ticker, now, ui->settings.config.speed);
    for (int i = 0; i < due && world->status != STATUS_WON; i++) {
        PlayerStatus player = player_status(world);
        step(play, controls_tick(&ui->controls, &player, now));
    }
    return due > 0;
}

static void travel(Play *play, int ticks)
{
    RunView *show = &play->show;
    const World *world = show->run->world;
    int target = world->tally.tick + ticks;
    play->frozen = true;
    play_disqualify(play, "stepped");
    run_view_seek(show, target);
    /* Past the end of the tape, the buttons stay as they were. */
    while (world->tally.tick < target && world->status != STATUS_WON &&
           world->tally.tick < TAPE_MAX_TICKS)
        step(play, world->buttons);
}

/* Whether the debugger took the key. */
static bool debug(Play *play, Action action)
{
    RunView *show = &play->show;
    if (action == ACTION_DEBUG && !show->ui->options->run.guest) {
        show->overlay = !show->overlay;
        play->frozen = false;
        return true;
    }
    if (!show->overlay)
        return false;
    switch (action) {
    case ACTION_PAUSE: play->frozen = !play->frozen; break;
    case ACTION_BACK: travel(play, -1); break;
    case ACTION_FORWARD: travel(play, 1); break;
    case ACTION_SLOWER: travel(play, -TICKS_PER_SECOND); break;
    case ACTION_FASTER: travel(play, TICKS_PER_SECOND); break;
    default: return false;
    }
    if (!show->notice_is_error)
        show->notice_ticks = 0; /* it would cover the hint for as long as time stands still */
    controls_stop(&show->ui->controls);
    return true;
}

static After react(Play *play, Wake wake)
{
    bool pressed = wake.kind == WAKE_KEY && wake.stroke.motion == MOTION_PRESS;
    bool repeats = wake.kind == WAKE_KEY && wake.action > ACTION_DEBUG;
    if ((pressed || repeats) && debug(play, wake.action))
        return AFTER_STAY;
    if (wake.kind == WAKE_PAUSE && play->show.overlay) {
        /* A modder who turns to the editor wants to see the level, not a menu. */
        play->frozen = true;
        controls_stop(&play->show.ui->controls);
        return AFTER_STAY;
    }
    bool asked = pressed && (wake.action == ACTION_PAUSE || wake.action == ACTION_QUIT ||
                             wake.action == ACTION_HELP);
    if (!asked && wake.kind != WAKE_PAUSE)
        return AFTER_STAY;
    After after = play_pause(play, wake.action);
    /* A latched jump goes on, or pausing over spikes would drop the player into them. */
    Controls *controls = &play->show.ui->controls;
    if (play->show.run->world->player.body.on_ground || controls_are_held(controls))
        controls_stop(controls);
    play->ticker.next = clock_now();
    return after;
}

/* Ticks that were due before the key run without it, so it falls on the very tick it was meant for.
 */
static void steer(Play *play, Wake wake)
{
    keep_time(play);
    controls_key(&play->show.ui->controls, wake.stroke, wake.action, clock_now());
    play->ticker.hurried |= wake.stroke.motion != MOTION_REPEAT;
}

/* AFTER_STAY once the level is won. */
static After loop(Play *play)
{
    Ui *ui = play->show.ui;
    Millis next_poll = play->watching ? clock_now() : CLOCK_NEVER;
    play->ticker.next = clock_now();
    draw(play);
    while (play->show.run->world->status != STATUS_WON) {
        bool was_frozen = play->frozen;
        Wake wake =
            ui_wait(ui, was_frozen ? next_poll : ticker_frame_time(&play->ticker), !was_frozen);
        if (!was_frozen && (wake.kind == WAKE_KEY || wake.kind == WAKE_RELEASE))
            steer(play, wake);
        After after = ui->quitting ? AFTER_LEAVE : react(play, wake);
        if (after != AFTER_STAY)
            return after;
        if (clock_now() >= next_poll) {
            play_reload(play);
            next_poll = clock_now() + UI_POLL_MS;
        }
        if (was_frozen)
            play->ticker.next = clock_now();
        bool ticked = !play->frozen && keep_time(play);
        if (ticked || play->frozen || wake.kind == WAKE_DRAW)
            draw(play);
    }
    return AFTER_STAY;
}

static Honours report_win(Play *play)
{
    Run *run = play->show.run;
    Buffer replay = {0};
    run_write(run, &replay);
    if (run->faults.count && !play->unranked)
        play->unranked = "broken script";
    Victory victory = {run->world->tally.tick, run->world->tally.gems, run->version,
                       play->unranked != NULL, replay.data};
    Honours honours = progress_report(play->progress, play->offer->key, victory);
    buffer_free(&replay);
    return honours;
}

/* Lets the effects play out, and the keys that were still on their way arrive. */
static void celebrate(Play *play)
{
    Ui *ui = play->show.ui;
    controls_stop(&ui->controls);
    for (Millis end = clock_now() + CELEBRATION_MS; !ui->quitting && clock_now() < end;) {
        ui->quitting |= ui_wait(ui, play->ticker.next, false).action == ACTION_QUIT;
        for (int due = ticker_take(&play->ticker, clock_now(), FULL_SPEED); due > 0; due--)
            run_view_tick(&play->show);
        draw(play);
    }
}

static void summon_ghost(Play *play)
{
    Record record = progress_record(play->progress, play->offer->key);
    if (record.version != play->show.run->version)
        return;
    play->best_ticks = record.ticks;
    Text text;
    Error ignored; /* a best run that cannot be read is no reason not to play */
    if (play->show.ui->settings.config.ghost &&
        progress_best_replay(play->progress, play->offer->key, &text)) {
        play->ghost = run_open_replay(&text, NULL, &ignored);
        text_free(&text);
    }
}

After play_level(Ui *ui, Progress *progress, const Offer *offer, Run *run)
{
    const Options *options = ui->options;
    Play play = {
        .show = {.ui = ui, .overlay = options->debug},
        .progress = progress,
        .offer = offer,
        .unranked = offer->file.installed && options->run.mods.count ? "mods" : NULL,
        .watching = !offer->file.installed || options->debug,
        .stamp = run_stamp(run),
    };
    run_view_set_run(&play.show, run);
    summon_ghost(&play);
    controls_stop(&ui->controls);

    After after = loop(&play);
    Error error;
    if (options->record && !run_save(play.show.run, options->record, &error)) {
        ui_tell(ui, &error);
        ui->failed = true;
    }
    if (after == AFTER_STAY) {
        Honours honours = report_win(&play);
        celebrate(&play);
        ui_show_messages(ui);
        after = play_results(&play, honours);
    }
    run_view_own_up(&play.show);
    run_view_set_run(&play.show, NULL);
    run_close(play.ghost);
    return after;
}
