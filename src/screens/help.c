#include "screens/help.h"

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

void help_push(Ui *ui, Backdrop backdrop)
{
    Help *help = loop_push(ui, &HELP, sizeof *help);
    int count = 0;
    Action last = ui->run_options->guest ? ACTION_QUIT : ACTION_DEBUG;
    for (Action action = ACTION_FIRST; action <= last; action++, count++) {
        keymap_describe(&ui->settings.keymap, action, &help->keys[count]);
        help->facts[count] = (Fact){buffer_text(&help->keys[count]), ACTIONS[action].help};
    }
    Menu menu = {
        .title = "Help",
        .body =
            "Reach the door. Enemies come for you when their dots touch you: hide in grass, or land on their heads.",
        .facts = help->facts,
        .fact_count = count,
        .selected = -1,
        .footer = controls_are_held(&ui->controls)
                      ? "Hold jump to go higher"
                      : "A run goes on until you stop it, but halts at a brink",
    };
    help->screen = (MenuScreen){ui, menu, backdrop};
}
