#include "screens/heists.h"

#include "data/level_file.h"
#include "screens/menu_screen.h"
#include "screens/menus/medal_words.h"
#include "view/label.h"

typedef struct {
    MenuScreen screen;
    KeptHeists kept;
    TimeText times[HEISTS_KEPT];
    MenuItem items[HEISTS_KEPT];
    int loaded;   /* the row whose heist this is, or -1 */
    Replay heist; /* without a level if its replay is gone */
    Buffer body;
} KeptList;

static void load_selected(KeptList *list)
{
    const Progress *progress = list->screen.ui->progress;
    list->loaded = list->screen.menu.selected;
    const KeptHeist *kept = &list->kept.items[list->loaded];
    replay_free(&list->heist);
    list->heist = (Replay){0};
    Replay heist;
    Level *level = NULL;
    if (kept_heist_load(progress, kept, &heist)) {
        list->heist = heist;
        level = level_parse_by(rules_of(heist.format), &heist.level, &(Error){0});
    }
    buffer_clear(&list->body);
    buffer_printf(&list->body, "%.32s  ", level ? level->name : "Its best run is gone.");
    if (level) {
        Record record = progress_record(progress, kept->key);
        medal_words_row(medals_offered(level), medals_held(&record, level), &list->body);
    }
    list->screen.menu.body = list->body.data;
    level_free(level);
}

static void key(void *state, KeyEvent event)
{
    KeptList *list = state;
    MenuCommand command = menu_screen_key(&list->screen, event);
    if (command == MENU_BACK)
        loop_pop(list->screen.ui);
    if (command == MENU_CHOOSE && list->heist.level.data)
        kept_heist_push(list->screen.ui, &list->kept.items[list->loaded], &list->heist);
}

/* One that was won only with an assist has neither a time nor its level. */
static void fill(KeptList *list)
{
    Menu *menu = &list->screen.menu;
    KeptHeists all = kept_heists(list->screen.ui->progress);
    list->kept.count = 0;
    LIST_EACH (const KeptHeist, kept, all) {
        Record record = progress_record(list->screen.ui->progress, kept->key);
        if (!record_ticks(&record) || list->kept.count == HEISTS_KEPT)
            continue;
        list->times[list->kept.count] = label_time(record_ticks(&record));
        LIST_PUSH(list->kept, *kept);
    }
    LIST_FREE(all);
    for (int i = 0; i < list->kept.count; i++)
        list->items[i] = (MenuItem){list->kept.items[i].command.text, list->times[i].text};
    menu->count = list->kept.count;
    menu->selected = int_clamp(menu->selected, 0, int_max(menu->count - 1, 0));
    list->loaded = -1;
}

static Wait tick(void *state, Wake wake)
{
    KeptList *list = state;
    if (wake.uncovered)
        fill(list);
    if (list->kept.count && list->loaded != list->screen.menu.selected)
        load_selected(list);
    return WAIT_FOR_KEY;
}

static void close_list(void *state)
{
    KeptList *list = state;
    LIST_FREE(list->kept);
    replay_free(&list->heist);
    buffer_free(&list->body);
}

static const ScreenType KEPT_LIST = {key, tick, menu_screen_draw, close_list};

void kept_list_push(Ui *ui)
{
    KeptList *list = loop_push(ui, &KEPT_LIST, sizeof *list);
    list->screen = (MenuScreen){ui,
                                {.title = "Won before",
                                 .body = "No heist has set a record yet.",
                                 .items = list->items,
                                 .footer = "enter plays it again   esc goes back"}};
}
