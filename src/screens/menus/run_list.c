#include "screens/menus.h"

#include "run/ranking.h"
#include "screens/menu_screen.h"
#include "screens/play.h"
#include "view/label.h"

typedef struct {
    Best best; /* only its time and version */
    TimeText time;
} Row;

typedef struct {
    MenuScreen screen;
    char *key;
    Row *rows;
    MenuItem *items;
    Error body;
    Run *watched;
} RunList;

static void watch(RunList *list, const Best *best)
{
    Ui *ui = list->screen.ui;
    Text text = {0};
    if (progress_replay(ui->progress, list->key, best, &text))
        list->watched = run_open_replay(&text, NULL, &list->body);
    else
        error_set(&list->body, (Place){0}, "The replay of that run is gone.");
    if (list->watched)
        viewer_push(ui, list->watched, list->key);
    text_free(&text);
}

static void key(void *state, KeyEvent event)
{
    RunList *list = state;
    MenuCommand command = menu_screen_key(&list->screen, event);
    if (command == MENU_BACK || command == MENU_LEFT)
        loop_pop(list->screen.ui);
    if (command == MENU_CHOOSE && list->screen.menu.count)
        watch(list, &list->rows[list->screen.menu.selected].best);
}

static Wait tick(void *state, Wake wake)
{
    (void)wake;
    RunList *list = state;
    run_close(list->watched);
    list->watched = NULL;
    return WAIT_FOR_KEY;
}

static void close_list(void *state)
{
    RunList *list = state;
    run_close(list->watched);
    free(list->items);
    free(list->rows);
    free(list->key);
}

static const ScreenType RUN_LIST = {key, tick, menu_screen_draw, close_list};

/* The newest comes first. */
static void fill(RunList *list, const Record *record)
{
    int count = record->bests.count;
    list->rows = memory_zeroed((size_t)count + 1, sizeof *list->rows);
    list->items = memory_zeroed((size_t)count + 1, sizeof *list->items);
    for (int i = 0; i < count; i++) {
        const Best *best = &record->bests.items[count - 1 - i];
        list->rows[i] = (Row){{best->ticks, best->version}, label_time(best->ticks)};
        list->items[i] =
            (MenuItem){best->earlier ? "Earlier version" : "This version", list->rows[i].time.text};
    }
    list->screen.menu = (Menu){.title = "Best runs",
                               .body = list->body.text,
                               .items = list->items,
                               .count = count,
                               .footer = "enter watches   esc goes back"};
}

void run_list_push(Ui *ui, const LevelFile *file)
{
    RunList *list = loop_push(ui, &RUN_LIST, sizeof *list);
    *list = (RunList){.screen.ui = ui, .key = ranking_key(file)};
    Record record = progress_record(ui->progress, list->key);
    if (record.earlier_gems)
        error_set(&list->body, (Place){0}, "Gems found before it was remade: %d.",
                  record.earlier_gems);
    else if (!record.bests.count)
        error_set(&list->body, (Place){0}, "No run has set a record here yet.");
    fill(list, &record);
}
