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

/* The four ways to look share a row. */
static Fact describe(const Ui *ui, Action action, Buffer *keys)
{
    if (action != ACTION_LOOK_LEFT) {
        keymap_describe(&ui->settings.keymap, action, keys);
        return (Fact){buffer_text(keys), ACTIONS[action].help};
    }
    for (Action way = ACTION_LOOK_LEFT; way <= ACTION_LOOK_DOWN; way++)
        buffer_printf(keys, "%s%s", keys->length ? " " : "", ui_key(ui, way));
    return (Fact){buffer_text(keys), "look left, right, up, down"};
}

void help_push(Ui *ui, Backdrop backdrop, int format)
{
    Help *help = loop_push(ui, &HELP, sizeof *help);
    int count = 0;
    Action last = ui->run_options->guest ? ACTION_QUIT : ACTION_DEBUG;
    for (Action action = ACTION_FIRST; action <= last; action++) {
        if (ACTIONS[action].since > format ||
            (action > ACTION_LOOK_LEFT && action <= ACTION_LOOK_DOWN))
            continue;
        help->facts[count] = describe(ui, action, &help->keys[count]);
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
