#include "screens/arcade.h"

#include "screens/menu_screen.h"
#include "screens/menus/level_set.h"
#include "screens/play.h"

#define REFILL_MS 500

enum { MOST_ROWS = BOARD_TOP + 1 };

typedef struct {
    MenuScreen screen;
    BoardSet *boards;
    int page;         /* a level, or BOARDS_OVERALL */
    Versions earlier; /* of that level */
    int age;          /* of the board that is shown: so many versions back */
    bool unseen;
    bool is_stale;    /* the rows are another board's */
    Millis next_fill; /* while runs are being tried; otherwise CLOCK_NEVER */
    Placings placings;
    BoardRow rows[MOST_ROWS];
    MenuItem items[MOST_ROWS];
    char title[96];
    Error body;
    Run *watched;
} BoardList;

static const Version *shown_version(const BoardList *list)
{
    return list->age ? &list->earlier.items[list->earlier.count - list->age] : NULL;
}

static void explain(BoardList *list)
{
    int untried = list->age ? 0 : board_set_untried(list->boards, list->page);
    if (untried)
        error_set(&list->body, (Place){0}, "Runs of earlier versions still to try: %d.", untried);
    else if (!list->placings.count)
        error_set(&list->body, (Place){0}, "No run is on this board yet.");
    else if (list->page == BOARDS_OVERALL)
        error_set(&list->body, (Place){0}, "By levels won, and then by time in all.");
    else if (list->age)
        error_set(&list->body, (Place){0}, "Last played on %s. Enter watches a run.",
                  shown_version(list)->last_played);
    else
        error_set(&list->body, (Place){0}, "Enter watches a run, and r races it.");
}

static void ask(BoardList *list)
{
    const Visit *visit = list->screen.ui->visit;
    Board board;
    LIST_FREE(list->placings);
    LIST_FREE(list->earlier);
    if (!board_set_get(list->boards, list->page, list->unseen, &board, &list->body))
        return;
    if (list->page != BOARDS_OVERALL)
        list->earlier = board_set_earlier(list->boards, board.course.level);
    list->age %= list->earlier.count + 1;
    if (list->age)
        board.course = shown_version(list)->course;
    database_begin(visit->database, TO_READ);
    list->placings = board_top(visit->database, &board, visit->account.id);
    explain(list);
    database_end(visit->database, &list->body);
}

static void fill_title(BoardList *list)
{
    const Campaign *campaign = &list->boards->set->campaign;
    char version[16] = "";
    if (list->age && list->earlier.count)
        snprintf(version, sizeof version, "@%d", shown_version(list)->number);
    snprintf(list->title, sizeof list->title, "%s%s, %s",
             list->page == BOARDS_OVERALL ? "Overall" : campaign->levels.items[list->page].name,
             version, list->unseen ? "unseen runs" : "any run");
    list->screen.menu.footer = list->earlier.count
                                   ? "left, right: level   u: unseen   v: earlier versions"
                                   : "left, right: level   u: unseen   esc goes back";
}

MenuItem board_row_fill(BoardRow *row, const Placing *placing, const Visit *visit)
{
    snprintf(row->label, sizeof row->label, "%2d  %s", placing->rank, placing->name.text);
    snprintf(row->levels, sizeof row->levels, "%d won", placing->levels);
    row->time = label_time(placing->ticks);
    return (MenuItem){row->label, row->time.text, .done = placing->player == visit->account.id};
}

static void fill(BoardList *list)
{
    Menu *menu = &list->screen.menu;
    menu->count = list->placings.count;
    menu->selected = int_clamp(menu->selected, 0, int_max(menu->count - 1, 0));
    fill_title(list);
    for (int i = 0; i < menu->count; i++) {
        list->items[i] =
            board_row_fill(&list->rows[i], &list->placings.items[i], list->screen.ui->visit);
        list->items[i].detail = list->page == BOARDS_OVERALL ? list->rows[i].levels : NULL;
    }
}

Run *board_list_watch(Ui *ui, const Placing *placing, Error *error)
{
    Database *database = ui->visit->database;
    Text text = {0};
    database_begin(database, TO_READ);
    if (!runs_replay(database, placing->run, placing->name.text, &text))
        database_refuse(database, "That run has just left the board.");
    Run *run = database_end(database, error) ? run_open_replay(&text, NULL, error) : NULL;
    if (run)
        viewer_push(ui, run, placing->name.text);
    text_free(&text);
    return run;
}

static void race(BoardList *list, const Placing *placing)
{
    ChosenLevel level = level_set_choose(list->boards->set, list->page);
    level.has_next = false;
    level.challenged = placing;
    play_push(list->screen.ui, level, NULL, NULL);
}

static void turn(BoardList *list, int pages)
{
    int count = list->boards->set->campaign.levels.count + 1;
    list->page = (list->page - BOARDS_OVERALL + pages + count) % count + BOARDS_OVERALL;
    list->age = pages ? 0 : list->age;
    list->screen.menu.selected = 0;
    list->is_stale = true;
}

static void key(void *state, KeyEvent event)
{
    BoardList *list = state;
    MenuCommand command = menu_screen_key(&list->screen, event);
    Key other = command == MENU_OTHER ? event.stroke.key : KEYCODE_NONE;
    bool has_run = list->page != BOARDS_OVERALL && list->placings.count && !list->is_stale;
    if (command == MENU_BACK)
        loop_pop(list->screen.ui);
    if (command == MENU_LEFT || command == MENU_RIGHT)
        turn(list, command == MENU_LEFT ? -1 : 1);
    if (other == 'u' || other == 'v') {
        list->unseen ^= other == 'u';
        list->age += other == 'v';
        turn(list, 0);
    }
    if (has_run && command == MENU_CHOOSE)
        list->watched = board_list_watch(
            list->screen.ui, &list->placings.items[list->screen.menu.selected], &list->body);
    if (has_run && other == 'r' && !list->age)
        race(list, &list->placings.items[list->screen.menu.selected]);
}

bool board_list_work(BoardSet *boards, int level)
{
    for (Millis end = clock_now() + LOOP_SLICE_MS; board_set_work(boards, level);)
        if (clock_now() >= end)
            return true;
    return false;
}

static Wait tick(void *state, Wake wake)
{
    BoardList *list = state;
    run_close(list->watched);
    list->watched = NULL;
    list->is_stale |= wake.uncovered;
    if (wake.more_keys)
        return WAIT_NO_TIME;
    bool is_busy = board_list_work(list->boards, list->page);
    if (list->is_stale || clock_now() >= list->next_fill ||
        (!is_busy && list->next_fill != CLOCK_NEVER)) {
        ask(list);
        fill(list);
        list->is_stale = false;
        list->next_fill = is_busy ? clock_now() + REFILL_MS : CLOCK_NEVER;
    }
    return is_busy ? WAIT_NO_TIME : WAIT_FOR_KEY;
}

static void close_list(void *state)
{
    BoardList *list = state;
    run_close(list->watched);
    LIST_FREE(list->earlier);
    LIST_FREE(list->placings);
}

static const ScreenType BOARD_LIST = {key, tick, menu_screen_draw, close_list};

void board_list_push(Ui *ui, BoardSet *boards)
{
    BoardList *list = loop_push(ui, &BOARD_LIST, sizeof *list);
    Menu menu = {.title = list->title, .body = list->body.text, .items = list->items};
    *list = (BoardList){{ui, menu}, boards, BOARDS_OVERALL, .title = "Boards"};
}
