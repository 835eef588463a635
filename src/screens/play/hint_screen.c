#include "run/hint.h"
#include "screens/play/attempt.h"
#include "screens/play/viewer.h"

typedef struct {
    MenuScreen screen;
    Attempt *attempt;
    Hint hint;
    bool is_found;
} HintScreen;

static void key(void *state, KeyEvent event)
{
    HintScreen *screen = state;
    MenuCommand command = menu_screen_key(&screen->screen, event);
    if (command == MENU_BACK || (command == MENU_CHOOSE && screen->is_found))
        loop_pop(screen->screen.ui);
}

/* The screen stays open beneath the viewer, since it owns the run. */
static void show(HintScreen *screen)
{
    Ranking *ranking = &screen->attempt->best.ranking;
    if (ranking->unranked == RANKED)
        ranking_disqualify(ranking, UNRANKED_ASSIST);
    loop_pop(screen->screen.ui);
    viewer_push_hint(screen->screen.ui, screen->hint.best.ghost.run, screen->hint.best.tick);
}

static Wait tick(void *state, Wake wake)
{
    (void)wake;
    HintScreen *screen = state;
    for (Millis end = clock_now() + LOOP_SLICE_MS; hint_work(&screen->hint);)
        if (clock_now() >= end)
            return WAIT_NO_TIME;
    screen->is_found = true;
    if (screen->hint.best.ghost.run) {
        show(screen);
        return WAIT_NO_TIME;
    }
    screen->screen.menu.body =
        "There is no hint: the stored run no longer wins this level. Your run counts as before.";
    return WAIT_FOR_KEY;
}

static void close_hint(void *state)
{
    hint_close(&((HintScreen *)state)->hint);
}

static const ScreenType HINT = {key, tick, menu_screen_draw, close_hint};

void hint_push(Attempt *attempt)
{
    Ui *ui = attempt->view.ui;
    HintScreen *screen = loop_push(ui, &HINT, sizeof *screen);
    Menu menu = {
        .title = "Hint", .body = "Finding the way...", .selected = -1, .footer = "esc goes back"};
    /* This backdrop reloads no file, so the run stays as it is. */
    *screen = (HintScreen){{ui, menu, {attempt_draw_behind, .context = attempt}}, attempt};
    hint_open(&screen->hint, &attempt->level.file, attempt->view.run);
}
