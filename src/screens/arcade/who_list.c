#include "screens/arcade.h"

#include "screens/menu_screen.h"

typedef struct {
    MenuScreen screen;
    const LevelSet *set;
    Neighbours playing;
    LIST(MenuItem) items;
    Millis next_look;
    Error refusal; /* of the last choice, or empty */
} WhoList;

static void empty(void *state)
{
    WhoList *list = state;
    LIST_FREE(list->playing);
    LIST_FREE(list->items);
}

/* The selection stays with its player, as others come and go. */
static void fill(WhoList *list)
{
    Menu *menu = &list->screen.menu;
    int seat = menu->count ? list->playing.items[menu->selected].seat : 0;
    empty(list);
    list->playing = seats_playing(&list->screen.ui->visit->seats);
    *menu = (Menu){.title = "Playing now",
                   .body = list->playing.count ? list->refusal.text
                                               : "Nobody else is playing just now.",
                   .footer = "enter watches   esc goes back"};
    LIST_EACH (const Neighbour, other, list->playing) {
        if (other->seat <= seat)
            menu->selected = list->items.count;
        LIST_PUSH(list->items, (MenuItem){other->name.text, other->course.level});
    }
    menu->items = list->items.items;
    menu->count = list->items.count;
}

static void key(void *state, KeyEvent event)
{
    WhoList *list = state;
    MenuCommand command = menu_screen_key(&list->screen, event);
    if (command == MENU_BACK)
        loop_pop(list->screen.ui);
    list->refusal.text[0] = '\0';
    if (command == MENU_CHOOSE && list->playing.count &&
        spectator_admit(list->screen.ui->visit, &list->refusal))
        spectator_push(list->screen.ui, list->set,
                       &list->playing.items[list->screen.menu.selected]);
}

static Wait tick(void *state, Wake wake)
{
    WhoList *list = state;
    if (wake.uncovered || clock_now() >= list->next_look) {
        fill(list);
        list->next_look = clock_now() + WHO_LOOK_MS;
    }
    return WAIT_UNTIL(list->next_look);
}

static const ScreenType WHO_LIST = {key, tick, menu_screen_draw, empty};

void who_list_push(Ui *ui, const LevelSet *set)
{
    WhoList *list = loop_push(ui, &WHO_LIST, sizeof *list);
    *list = (WhoList){.screen.ui = ui, .set = set};
}
