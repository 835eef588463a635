#include "screens/title.h"

#include "screens/help.h"
#include "screens/level_list.h"
#include "screens/note.h"
#include "screens/options_menu.h"
#include "screens/playthrough.h"
#include "view/poster.h"

enum { PLAY, LEVELS, OPTIONS, HELP, QUIT, ITEM_COUNT };

typedef struct {
    MenuScreen screen;
    const LevelSet *set;
    int level; /* that PLAY starts at */
    MenuItem items[ITEM_COUNT];
} Title;

static void choose(Title *title, int item)
{
    Ui *ui = title->screen.ui;
    switch (item) {
    case PLAY: playthrough_push(ui, title->set, &title->level, NULL); break;
    case LEVELS: level_list_push(ui, title->set); break;
    case OPTIONS: options_menu_push(ui, (Backdrop){0}); break;
    case HELP: help_push(ui, (Backdrop){0}, FORMAT_NEWEST); break;
    default: loop_pop(ui);
    }
}

static void key(void *state, KeyEvent event)
{
    Title *title = state;
    MenuCommand command = menu_screen_key(&title->screen, event);
    if (command == MENU_CHOOSE)
        choose(title, title->screen.menu.selected);
    else if (command == MENU_HELP)
        choose(title, HELP);
}

static Wait tick(void *state, Wake wake)
{
    Title *title = state;
    if (wake.uncovered) {
        title->level = level_set_first_not_won(title->set, title->screen.ui);
        title->items[PLAY].label = title->level ? "Continue" : "Play";
        note_push(title->screen.ui);
    }
    return WAIT_FOR_KEY;
}

static void draw(void *state, Canvas *canvas)
{
    const Title *title = state;
    poster_title(canvas, &title->screen.menu);
}

static const ScreenType TITLE = {key, tick, draw};

void title_push(Ui *ui, const LevelSet *set)
{
    Title *title = loop_push(ui, &TITLE, sizeof *title);
    *title = (Title){
        .screen = {ui, {.items = title->items, .count = ITEM_COUNT}},
        .set = set,
        .items[LEVELS].label = "Levels",
        .items[OPTIONS].label = "Options",
        .items[HELP].label = "Help",
        .items[QUIT].label = "Quit",
    };
}
