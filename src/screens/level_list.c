#include "screens/level_list.h"

#include "data/level_file.h"
#include "screens/menu_screen.h"
#include "screens/playthrough.h"
#include "view/label.h"

/* A player who is stuck may go on: so many levels that are not yet won are open. */
enum { OPEN_LEVELS = 2 };

typedef struct {
    MenuScreen screen;
    const LevelSet *set;
    int current; /* the level last played, or to be played next */
    LIST(MenuItem) items;
    IndexList levels;     /* of each item, or -1 */
    int items_read;       /* so many have what their files say */
    LIST(char *) strings; /* that the items point to */
} LevelList;

static const char *keep(LevelList *list, char *string)
{
    return LIST_PUSH(list->strings, string);
}

static const char *label(LevelList *list, int index, const char *name)
{
    return keep(list, string_format("%2d  %s", index + 1, name));
}

/* As far as that can be done without its file. */
static MenuItem describe(LevelList *list, int index)
{
    Record record = level_set_record(list->set, list->screen.ui, index);
    MenuItem item = {.label = label(list, index, list->set->campaign.levels.items[index].name),
                     .done = record.won};
    if (record_ticks(&record))
        item.value = keep(list, memory_string(label_time(record_ticks(&record)).text));
    return item;
}

static void read_level(LevelList *list, int index, MenuItem *item)
{
    const char *path = list->set->campaign.levels.items[index].path;
    int gems = level_set_record(list->set, list->screen.ui, index).gems;
    Text text = {0};
    Error ignored; /* it is shown when the level is chosen */
    Level *level = text_load(&text, path, &ignored) ? level_parse(&text, &ignored) : NULL;
    if (level)
        item->label = label(list, index, level->name);
    if (level && level->gems.count)
        item->detail = keep(list, string_format("$ %d/%d", gems, level->gems.count));
    level_free(level);
    text_free(&text);
}

static void fill(LevelList *list)
{
    const Ui *ui = list->screen.ui;
    bool all_open = ui->run_options->guest || ui->options->debug;
    Menu menu = {.title = "Levels", .footer = "* won   esc goes back"};
    int not_won = 0;
    LIST_EACH (const Chapter, chapter, list->set->campaign.chapters) {
        if (*chapter->title) {
            LIST_PUSH(list->items, (MenuItem){.label = chapter->title, .heading = true});
            LIST_PUSH(list->levels, -1);
        }
        for (int index = chapter->first; index < chapter->first + chapter->count; index++) {
            MenuItem item = describe(list, index);
            item.disabled = !item.done && ++not_won > OPEN_LEVELS && !all_open;
            if (item.disabled)
                item.value = "locked";
            if (index <= list->current && !item.disabled)
                menu.selected = list->items.count;
            LIST_PUSH(list->items, item);
            LIST_PUSH(list->levels, index);
        }
    }
    menu.items = list->items.items;
    menu.count = list->items.count;
    list->screen.menu = menu;
}

static void empty(void *state)
{
    LevelList *list = state;
    LIST_EACH (char *, string, list->strings)
        free(*string);
    LIST_FREE(list->strings);
    LIST_FREE(list->levels);
    LIST_FREE(list->items);
    list->items_read = 0;
}

static void key(void *state, KeyEvent event)
{
    LevelList *list = state;
    MenuCommand command = menu_screen_key(&list->screen, event);
    if (command == MENU_BACK)
        loop_pop(list->screen.ui);
    if (command == MENU_CHOOSE) {
        list->current = list->levels.items[list->screen.menu.selected];
        playthrough_push(list->screen.ui, list->set, &list->current, NULL);
    }
}

/* A long campaign can be chosen from while its names are still coming in. */
static Wait tick(void *state, Wake wake)
{
    LevelList *list = state;
    if (wake.uncovered) {
        empty(list);
        fill(list);
    }
    Millis end = wake.more_keys ? 0 : clock_now() + LOOP_SLICE_MS;
    for (; list->items_read < list->items.count && clock_now() < end; list->items_read++) {
        int index = list->levels.items[list->items_read];
        if (index >= 0)
            read_level(list, index, &list->items.items[list->items_read]);
    }
    return list->items_read < list->items.count ? WAIT_NO_TIME : WAIT_FOR_KEY;
}

static const ScreenType LEVEL_LIST = {key, tick, menu_screen_draw, empty};

void level_list_push(Ui *ui, const LevelSet *set)
{
    LevelList *list = loop_push(ui, &LEVEL_LIST, sizeof *list);
    *list = (LevelList){.screen.ui = ui, .set = set, .current = level_set_first_not_won(set, ui)};
}
