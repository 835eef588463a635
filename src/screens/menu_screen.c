#include "screens/menu_screen.h"

#include "view/poster.h"

/* Arrows, Enter and Esc work whatever the keys are bound to. Of the jump keys, space chooses and
 * the others mean up. */
static MenuCommand interpret(MenuScreen *screen, Key key, Action action)
{
    if (key == KEYCODE_ENTER || key == ' ')
        return MENU_CHOOSE;
    if (key == KEYCODE_ESCAPE || key == KEYCODE_BACKSPACE || action == ACTION_PAUSE)
        return MENU_BACK;
    if (key == KEYCODE_UP || key == KEYCODE_DOWN || action == ACTION_JUMP ||
        action == ACTION_DOWN) {
        bool down = key == KEYCODE_DOWN || (key != KEYCODE_UP && action == ACTION_DOWN);
        if (screen->menu.count)
            screen->menu.selected = menu_step(&screen->menu, down ? 1 : -1);
        return MENU_NOTHING;
    }
    if (key == KEYCODE_LEFT || action == ACTION_LEFT)
        return MENU_LEFT;
    if (key == KEYCODE_RIGHT || action == ACTION_RIGHT)
        return MENU_RIGHT;
    if (action == ACTION_QUIT) {
        screen->ui->quitting = true;
        return MENU_NOTHING;
    }
    return action == ACTION_HELP ? MENU_HELP : MENU_OTHER;
}

MenuCommand menu_screen_key(MenuScreen *screen, KeyEvent key)
{
    if (key.stroke.key == KEYCODE_SUSPEND || (!ui_fits(screen->ui) && key.action != ACTION_QUIT))
        return MENU_NOTHING;
    MenuCommand command = interpret(screen, key.stroke.key, key.action);
    return key.stroke.motion == MOTION_PRESS ? command : MENU_NOTHING;
}

Wait menu_screen_tick(void *state, Wake wake)
{
    (void)wake;
    const Backdrop *backdrop = &((MenuScreen *)state)->backdrop;
    return backdrop->tick ? backdrop->tick(backdrop->context) : WAIT_FOR_KEY;
}

void menu_screen_draw(void *state, Canvas *canvas)
{
    const MenuScreen *screen = state;
    if (screen->backdrop.draw)
        screen->backdrop.draw(screen->backdrop.context, canvas);
    else
        poster_backdrop(canvas, THEME_CANYON);
    menu_draw(canvas, &screen->menu);
}

typedef struct {
    MenuScreen screen;
    Error message;
} Note;

static const MenuItem GO_ON = {.label = "Go on"};

static bool take_message(Ui *ui, Error *message)
{
    if (ui->messages_shown == ui->messages.count)
        return false;
    *message = ui->messages.items[ui->messages_shown++];
    return true;
}

static void note_key(void *state, KeyEvent event)
{
    Note *note = state;
    Ui *ui = note->screen.ui;
    MenuCommand command = menu_screen_key(&note->screen, event);
    if ((command == MENU_CHOOSE || command == MENU_BACK) && !take_message(ui, &note->message))
        loop_pop(ui);
}

static const ScreenType NOTE = {.key = note_key, .draw = menu_screen_draw};

bool note_push(Ui *ui)
{
    Error message;
    if (!take_message(ui, &message))
        return false;
    Note *note = loop_push(ui, &NOTE, sizeof *note);
    Menu menu = {.title = "Note", .body = note->message.text, .items = &GO_ON, .count = 1};
    *note = (Note){{ui, menu}, message};
    return true;
}
