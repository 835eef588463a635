#include "screens/note.h"

#include "screens/menu_screen.h"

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

static void key(void *state, KeyEvent event)
{
    Note *note = state;
    Ui *ui = note->screen.ui;
    MenuCommand command = menu_screen_key(&note->screen, event);
    if ((command == MENU_CHOOSE || command == MENU_BACK) && !take_message(ui, &note->message))
        loop_pop(ui);
}

static const ScreenType NOTE = {.key = key, .draw = menu_screen_draw};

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
