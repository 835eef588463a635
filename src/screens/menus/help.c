#include "screens/menus.h"

static const char ADVICE[] = "Reach the door unseen. Grass hides you. Take guards from behind, "
                             "asleep, or by keeping still in cover.";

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

/* These share a row, so that all fit on the smallest screen. */
typedef struct {
    const char *help;
    Action actions[5]; /* up to ACTION_NONE */
    bool first_keys_only;
} Group;

static const Group GROUPS[] = {
    {"run left, right", {ACTION_LEFT, ACTION_RIGHT}},
    {"jump (also off a wall), hop", {ACTION_JUMP, ACTION_HOP}},
    {"throw at the mark, change arc", {ACTION_THROW, ACTION_AIM}},
    {"step one column left, right", {ACTION_STEP_LEFT, ACTION_STEP_RIGHT}},
    {"look left, right, up, down",
     {ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT, ACTION_LOOK_UP, ACTION_LOOK_DOWN},
     true},
    {"show the keys, offer a hint", {ACTION_HELP, ACTION_HINT}},
    {"pause, quit (press it twice)", {ACTION_PAUSE, ACTION_QUIT}},
};

static Group group_of(Action action)
{
    for (const Group *group = GROUPS; group < GROUPS + COUNT_OF(GROUPS); group++)
        for (const Action *member = group->actions; *member; member++)
            if (*member == action)
                return *group;
    return (Group){ACTIONS[action].help, {action}};
}

static Fact describe(const Ui *ui, const Group *group, Buffer *keys)
{
    for (const Action *action = group->actions; *action; action++) {
        if (action > group->actions)
            buffer_puts(keys, group->first_keys_only ? " " : " / ");
        if (group->first_keys_only)
            buffer_puts(keys, ui_key(ui, *action));
        else
            keymap_describe(&ui->settings.keymap, *action, keys);
    }
    return (Fact){buffer_text(keys), group->help};
}

void help_push(Ui *ui, Backdrop backdrop)
{
    Help *help = loop_push(ui, &HELP, sizeof *help);
    int count = 0;
    Action last = ui->run_options->guest ? ACTION_QUIT : ACTION_DEBUG;
    for (Action action = ACTION_FIRST; action <= last; action++) {
        Group group = group_of(action);
        if (action != group.actions[0])
            continue;
        help->facts[count] = describe(ui, &group, &help->keys[count]);
        count++;
    }
    Menu menu = {
        .title = "Help",
        .body = ADVICE,
        .facts = help->facts,
        .fact_count = count,
        .selected = -1,
        .footer = controls_are_held(&ui->controls)
                      ? "Hold jump to go higher"
                      : "A run goes on until you stop it, but halts at a brink",
    };
    help->screen = (MenuScreen){ui, menu, backdrop};
}
