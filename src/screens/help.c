#include "screens/help.h"

static const char *const ADVICE[FORMAT_NEWEST + 1] = {
    [FORMAT_1] =
        "Reach the door. Enemies come for you when they see you: hide in grass, or land on their heads.",
    [FORMAT_2] =
        "Reach the door unseen. Keep to grass and shadow, lure guards with pebbles, and take them from behind.",
};

typedef struct {
    MenuScreen screen;
    Fact facts[ACTION_COUNT];
    Buffer keys[ACTION_COUNT];
} Help;

static void key(void *state, KeyEvent event)
{
    Help *help = state;
    if (menu_screen_key(&help->screen, event) != MENU_NOTHING)
        loop_pop(help->screen.ui);
}

static void close_help(void *state)
{
    Help *help = state;
    for (int i = 0; i < COUNT_OF(help->keys); i++)
        buffer_free(&help->keys[i]);
}

static const ScreenType HELP = {key, menu_screen_tick, menu_screen_draw, close_help};

void help_push(Ui *ui, Backdrop backdrop, int format)
{
    Help *help = loop_push(ui, &HELP, sizeof *help);
    int count = 0;
    Action last = ui->run_options->guest ? ACTION_QUIT : ACTION_DEBUG;
    for (Action action = ACTION_FIRST; action <= last; action++) {
        if (ACTIONS[action].since > format)
            continue;
        keymap_describe(&ui->settings.keymap, action, &help->keys[count]);
        help->facts[count] = (Fact){buffer_text(&help->keys[count]), ACTIONS[action].help};
        count++;
    }
    Menu menu = {
        .title = "Help",
        .body = ADVICE[format],
        .facts = help->facts,
        .fact_count = count,
        .selected = -1,
        .footer = controls_are_held(&ui->controls)
                      ? "Hold jump to go higher"
                      : "A run goes on until you stop it, but halts at a brink",
    };
    help->screen = (MenuScreen){ui, menu, backdrop};
}
