#include "screens/board_list.h"

#include "arcade/overall.h"
#include "screens/menu_screen.h"
#include "screens/play.h"
#include "screens/viewer.h"
#include "view/label.h"

enum { OVERALL = -1, MOST_ROWS = BOARD_TOP + 1 };

typedef struct {
    char label[32], levels[24];
    TimeText time;
} Row;

typedef struct {
    MenuScreen screen;
    const LevelSet *set;
    Courses *courses;
    int page; /* a level, or OVERALL */
    bool unseen, is_stale;
    Placings placings;
    Row rows[MOST_ROWS];
    MenuItem items[MOST_ROWS];
    char title[96];
    Error body;
    Run *watched;
} BoardList;

static void ask(BoardList *list)
{
    const Visit *visit = list->screen.ui->visit;
    Board *boards = list->courses->boards;
    for (int index = 0; index < list->set->campaign.levels.count; index++)
        boards[index].unseen = list->unseen;
    LIST_FREE(list->placings);
    if (list->page == OVERALL)
        overall_count(visit->database, boards, list->set->campaign.levels.count);
    database_begin(visit->database, TO_READ);
    list->placings = list->page == OVERALL
                         ? overall_top(visit->database, list->unseen, visit->account.id)
                         : board_top(visit->database, &boards[list->page], visit->account.id);
    error_set(&list->body, (Place){0}, "%s",
              !list->placings.count   ? "No run is on this board yet."
              : list->page == OVERALL ? "By levels won, and then by time in all."
                                      : "Enter watches a run, and r races it.");
    database_end(visit->database, &list->body);
}

static void fill(BoardList *list)
{
    Menu *menu = &list->screen.menu;
    menu->count = list->placings.count;
    menu->selected = int_clamp(menu->selected, 0, int_max(menu->count - 1, 0));
    snprintf(list->title, sizeof list->title, "%s, %s",
             list->page == OVERALL ? "Overall" : list->courses->boards[list->page].course.level,
             list->unseen ? "unseen runs" : "any run");
    for (int i = 0; i < menu->count; i++) {
        const Placing *placing = &list->placings.items[i];
        Row *row = &list->rows[i];
        snprintf(row->label, sizeof row->label, "%2d  %s", placing->rank, placing->name.text);
        snprintf(row->levels, sizeof row->levels, "%d won", placing->levels);
        row->time = label_time(placing->ticks);
        list->items[i] =
            (MenuItem){row->label, row->time.text, placing->levels ? row->levels : NULL,
                       .done = placing->player == list->screen.ui->visit->account.id};
    }
}

static void watch(BoardList *list, const Placing *placing)
{
    Database *database = list->screen.ui->visit->database;
    Text text = {0};
    database_begin(database, TO_READ);
    if (!board_replay(database, placing, &text))
        database_refuse(database, "That run has just left the board.");
    if (database_end(database, &list->body))
        list->watched = run_open_replay(&text, NULL, &list->body);
    if (list->watched)
        viewer_push(list->screen.ui, list->watched, placing->name.text);
    text_free(&text);
}

static void race(BoardList *list, const Placing *placing)
{
    ChosenLevel level = level_set_choose(list->set, list->page);
    level.has_next = false;
    level.challenged = placing;
    play_push(list->screen.ui, level, NULL, NULL);
}

static void turn(BoardList *list, int pages)
{
    int count = list->set->campaign.levels.count + 1;
    list->page = (list->page - OVERALL + pages + count) % count + OVERALL;
    list->screen.menu.selected = 0;
    list->is_stale = true;
}

static void key(void *state, KeyEvent event)
{
    BoardList *list = state;
    MenuCommand command = menu_screen_key(&list->screen, event);
    Key other = command == MENU_OTHER ? event.stroke.key : KEYCODE_NONE;
    bool has_run = list->page != OVERALL && list->placings.count && !list->is_stale;
    if (command == MENU_BACK)
        loop_pop(list->screen.ui);
    if (command == MENU_LEFT || command == MENU_RIGHT)
        turn(list, command == MENU_LEFT ? -1 : 1);
    if (other == 'u') {
        list->unseen = !list->unseen;
        turn(list, 0);
    }
    if (has_run && command == MENU_CHOOSE)
        watch(list, &list->placings.items[list->screen.menu.selected]);
    if (has_run && other == 'r')
        race(list, &list->placings.items[list->screen.menu.selected]);
}

static Wait tick(void *state, Wake wake)
{
    BoardList *list = state;
    run_close(list->watched);
    list->watched = NULL;
    list->is_stale |= wake.uncovered;
    if (wake.uncovered)
        courses_doubt(list->courses, false);
    if (list->is_stale && !wake.more_keys && courses_find(list->courses, list->screen.ui)) {
        ask(list);
        fill(list);
        list->is_stale = false;
    }
    return list->is_stale ? WAIT_NO_TIME : WAIT_FOR_KEY;
}

static void close_list(void *state)
{
    BoardList *list = state;
    run_close(list->watched);
    LIST_FREE(list->placings);
}

static const ScreenType BOARD_LIST = {key, tick, menu_screen_draw, close_list};

void board_list_push(Ui *ui, Courses *courses)
{
    BoardList *list = loop_push(ui, &BOARD_LIST, sizeof *list);
    Menu menu = {.title = list->title,
                 .body = list->body.text,
                 .items = list->items,
                 .footer = "left, right: level   u: unseen   esc goes back"};
    *list = (BoardList){{ui, menu}, courses->set, courses, OVERALL, .title = "Boards"};
}
