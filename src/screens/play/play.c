#include "screens/play.h"

#include "screens/menu_screen.h"
#include "screens/menus.h"
#include "screens/play/attempt.h"
#include "screens/play/ticker.h"

#define BELL_REST_MS 2000
#define ADVICE_TICKS (12 * TICKS_PER_SECOND)

typedef struct {
    Ui *ui;
    Attempt attempt; /* without a run, if the level cannot be opened */
    Ticker ticker;
    bool stood_still; /* at the last tick */
    bool stepped;     /* since the last tick */
    Millis next_bell; /* a squad that spots the player rings it once */
    bool *goes_on;
} Play;

static bool is_won(const Play *play)
{
    return play->attempt.view.run->world->status == STATUS_WON;
}

static void begin_attempt(Play *play, ChosenLevel level, Run *run)
{
    Ui *ui = play->ui;
    Error error;
    if (!run)
        run = run_open(ui->run_options, &level.file, NULL, &error);
    if (run) {
        attempt_open(&play->attempt, ui, level, run);
        play->attempt.view.played = true;
        if (ui->advice.text[0] && !play->attempt.view.notice_ticks) {
            run_view_notice(&play->attempt.view, ui->advice.text, false, ADVICE_TICKS);
            ui->advice.text[0] = '\0';
        }
    } else {
        ui_tell(ui, &error);
        ui->failed = true;
        loop_pop(ui);
    }
    controls_begin(&ui->controls);
    if (run && run->world->tally.tick) {
        controls_take_up(&ui->controls, run->world->buttons);
        pause_push(&play->attempt);
    }
    play->ticker = (Ticker){clock_now()};
    note_push(ui);
}

static void record(Play *play)
{
    Ui *ui = play->ui;
    Error error;
    if (ui->record && !run_save(play->attempt.view.run, ui->record, &error)) {
        ui_tell(ui, &error);
        ui->failed = true;
    }
}

static void end_attempt(void *state)
{
    Play *play = state;
    if (!play->attempt.view.run)
        return;
    if (!is_won(play))
        record(play);
    attempt_close(&play->attempt);
}

static void win(Play *play)
{
    record(play);
    controls_stop(&play->ui->controls);
    best_run_report_win(&play->attempt.best, play->attempt.view.run);
    arcade_play_report_win(&play->attempt.arcade, &play->attempt.level.file);
    const Stakes *stakes = &play->attempt.level.stakes;
    if (stakes->win)
        stakes->win(stakes->context, &play->attempt);
    results_push(&play->attempt);
}

static void move_on(Play *play)
{
    if (play->attempt.after == AFTER_AGAIN) {
        end_attempt(play);
        begin_attempt(play, play->attempt.level, NULL);
        return;
    }
    if (play->goes_on)
        *play->goes_on = play->attempt.after == AFTER_NEXT;
    loop_pop(play->ui);
}

static void ring_if_spotted(Play *play, Millis now)
{
    const World *world = play->attempt.view.run->world;
    if (play->ui->settings.config.bell && now >= play->next_bell &&
        world_happened(world, EVENT_SPOTTED)) {
        terminal_ring(play->ui->terminal);
        play->next_bell = now + BELL_REST_MS;
    }
}

static void run_due_ticks(Play *play)
{
    Millis now = clock_now();
    int due = ticker_take(&play->ticker, now, play->ui->settings.config.speed);
    for (int i = 0; i < due && !is_won(play); i++) {
        PlayerStatus player = player_status(play->attempt.view.run->world);
        attempt_step(&play->attempt, controls_tick(&play->ui->controls, &player, now));
        ring_if_spotted(play, now);
        play->stepped = true;
    }
}

/* Ticks that were due before the key run without it, so it falls on the very tick it was meant for.
 */
static void steer(Play *play, KeyEvent event)
{
    run_due_ticks(play);
    controls_key(&play->ui->controls, event.stroke, event.action, clock_now());
    play->ticker.hurried |= event.stroke.motion != MOTION_REPEAT;
}

static void key(void *state, KeyEvent event)
{
    Play *play = state;
    bool pressed = event.stroke.motion == MOTION_PRESS;
    bool repeats = event.stroke.motion == MOTION_REPEAT && event.action > ACTION_DEBUG;
    if (!play->stood_still)
        steer(play, event);
    if (is_won(play) || !(pressed || repeats) || debugger_key(&play->attempt, event.action))
        return;
    bool pauses = event.action == ACTION_PAUSE || event.action == ACTION_QUIT;
    play->attempt.arcade.pauses +=
        pauses || event.action == ACTION_HELP || event.action == ACTION_HINT;
    if (event.action == ACTION_HELP)
        help_push(play->ui, pause_backdrop(&play->attempt));
    else if (event.action == ACTION_HINT)
        pause_push_at_hint(&play->attempt);
    else if (pauses)
        pause_push(&play->attempt);
}

static void resume(Play *play)
{
    attempt_pause_controls(&play->attempt);
    play->ticker.next = clock_now();
}

static Wait keep_time(Play *play)
{
    Attempt *attempt = &play->attempt;
    Millis next_look = is_won(play) ? CLOCK_NEVER : reload_if_saved(attempt);
    if (play->stood_still)
        play->ticker.next = clock_now();
    play->stood_still = attempt->frozen;
    if (!attempt->frozen)
        run_due_ticks(play);
    if (play->stepped)
        arcade_play_share(&attempt->arcade);
    if (is_won(play))
        win(play);
    if (attempt->frozen)
        return WAIT_UNTIL(next_look);
    int ticks = run_view_tempo(&attempt->view, play->ui->settings.config.speed);
    Wait wait = {ticker_frame_time(&play->ticker, ticks), .playing = true,
                 .unchanged = !play->stepped};
    play->stepped = false;
    return wait;
}

static Wait tick(void *state, Wake wake)
{
    Play *play = state;
    Attempt *attempt = &play->attempt;
    if (attempt->after != AFTER_UNDECIDED) {
        move_on(play);
        return WAIT_NO_TIME;
    }
    if (wake.uncovered)
        resume(play);
    if (wake.interrupted && !attempt->view.overlay) {
        attempt->arcade.pauses += !wake.stalled;
        pause_push(attempt);
        return WAIT_NO_TIME;
    }
    if (wake.interrupted) {
        /* A modder who turns to the editor wants to see the level, not a menu. */
        attempt->frozen = true;
        attempt_pause_controls(attempt);
    }
    if (!attempt->view.seek.under_way)
        return keep_time(play);
    play->stood_still = true;
    return debugger_keep_travelling(attempt);
}

static void draw(void *state, Canvas *canvas)
{
    Play *play = state;
    attempt_draw(&play->attempt, canvas);
}

static const ScreenType PLAY = {key, tick, draw, end_attempt};

void play_push(Ui *ui, ChosenLevel level, Run *run, bool *goes_on)
{
    Play *play = loop_push(ui, &PLAY, sizeof *play);
    *play = (Play){.ui = ui, .goes_on = goes_on};
    if (goes_on)
        *goes_on = false;
    begin_attempt(play, level, run);
}
