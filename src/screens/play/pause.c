#include "screens/menus.h"
#include "screens/play/attempt.h"

enum { RESUME, RESTART, HELP, OPTIONS, HINT, LEAVE, ITEM_COUNT };

typedef struct {
    MenuScreen screen;
    Attempt *attempt;
    MenuItem items[ITEM_COUNT];
    char footer[64];
} Pause;

static Wait watch_files(void *attempt)
{
    return WAIT_UNTIL(reload_if_saved(attempt));
}

Backdrop pause_backdrop(Attempt *attempt)
{
    return (Backdrop){attempt_draw_behind, watch_files, attempt};
}

static void end(Pause *pause, AfterAttempt after)
{
    pause->attempt->after = after;
    loop_pop(pause->screen.ui);
}

static void choose(Pause *pause, int item)
{
    switch (item) {
    case RESTART: end(pause, AFTER_AGAIN); break;
    case HELP: help_push(pause->screen.ui, pause->screen.backdrop); break;
    case OPTIONS: options_menu_push(pause->screen.ui, pause->screen.backdrop); break;
    case HINT: hint_push(pause->attempt); break;
    case LEAVE: end(pause, AFTER_LEAVE); break;
    default: end(pause, AFTER_UNDECIDED);
    }
}

static void key(void *state, KeyEvent event)
{
    Pause *pause = state;
    switch (menu_screen_key(&pause->screen, event)) {
    case MENU_CHOOSE: choose(pause, pause->screen.menu.selected); break;
    case MENU_BACK: choose(pause, RESUME); break;
    case MENU_HELP: choose(pause, HELP); break;
    default: break;
    }
}

static const ScreenType PAUSE = {key, menu_screen_tick, menu_screen_draw};

static const char *hint_note(const Attempt *attempt)
{
    return attempt->has_hint ? "counts as an assist" : "none here";
}

static Pause *push(Attempt *attempt)
{
    Ui *ui = attempt->view.ui;
    Pause *pause = loop_push(ui, &PAUSE, sizeof *pause);
    Menu menu = {
        .title = "Paused", .items = pause->items, .count = ITEM_COUNT, .footer = pause->footer};
    *pause = (Pause){
        .screen = {ui, menu, pause_backdrop(attempt)},
        .attempt = attempt,
        .items[RESUME].label = "Resume",
        .items[RESTART] = {"Restart the level", .disabled = attempt->level.stakes.only_once},
        .items[HELP].label = "Help",
        .items[OPTIONS].label = "Options",
        .items[HINT] = {"Hint", hint_note(attempt), .disabled = !attempt->has_hint},
        .items[LEAVE].label =
            attempt->level.set || attempt->level.file.made ? "Leave the level" : "Quit",
    };
    if (arcade_play_is_over_paused(&attempt->arcade))
        pause->screen.menu.body = "Too many pauses: this run is not ranked.";
    else if (ui->visit && !attempt->arcade.is_practice &&
             attempt->arcade.pauses == ARCADE_PLAY_MOST_PAUSES)
        pause->screen.menu.body = "One more pause, and this run is not ranked.";
    else
        pause->screen.menu.body = attempt->warning;
    snprintf(pause->footer, sizeof pause->footer, "%s resumes   %s quits", ui_key(ui, ACTION_PAUSE),
             ui_key(ui, ACTION_QUIT));
    return pause;
}

void pause_push(Attempt *attempt)
{
    push(attempt);
}

void pause_push_at_hint(Attempt *attempt)
{
    push(attempt)->screen.menu.selected = attempt->has_hint ? HINT : RESUME;
}
