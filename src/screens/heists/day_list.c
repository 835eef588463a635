#include "screens/heists.h"

#include "arcade/daily.h"
#include "arcade/visit.h"
#include "screens/menu_screen.h"

enum { MOST_DAYS = 366 };

typedef struct {
    MenuScreen screen;
    Days days;
    struct {
        DayText date;
        char grade[20];
    } rows[MOST_DAYS];
    MenuItem items[MOST_DAYS];
    Error body;
} DayList;

static void key(void *state, KeyEvent event)
{
    DayList *list = state;
    MenuCommand command = menu_screen_key(&list->screen, event);
    if (command == MENU_BACK)
        loop_pop(list->screen.ui);
    if (command == MENU_CHOOSE && list->days.count)
        daily_push(list->screen.ui, list->days.items[list->screen.menu.selected]);
}

static Wait tick(void *state, Wake wake)
{
    (void)wake;
    note_push(((MenuScreen *)state)->ui);
    return WAIT_FOR_KEY;
}

static void close_list(void *state)
{
    LIST_FREE(((DayList *)state)->days);
}

static const ScreenType DAY_LIST = {key, tick, menu_screen_draw, close_list};

/* An arcade has only the days on which someone asked for its heist. */
static void find_days(DayList *list, const Visit *visit)
{
    Day today = day_today();
    if (visit) {
        database_begin(visit->database, TO_READ);
        list->days = daily_days_before(visit->database, today, MOST_DAYS);
    }
    for (Day day = today - 1; !visit && day >= int_max(today - MOST_DAYS, 0); day--)
        LIST_PUSH(list->days, day);
    error_set(&list->body, (Place){0}, "%s",
              list->days.count ? "A * marks one that you won on its day."
                               : "No earlier day has had a heist here.");
    if (visit)
        database_end(visit->database, &list->body);
}

void day_list_push(Ui *ui)
{
    DayList *list = loop_push(ui, &DAY_LIST, sizeof *list);
    find_days(list, ui->visit);
    for (int i = 0; i < list->days.count; i++) {
        Day day = list->days.items[i];
        list->rows[i].date = day_text(day);
        snprintf(list->rows[i].grade, sizeof list->rows[i].grade, "grade %d",
                 heist_of_day(day).grade);
        list->items[i] =
            (MenuItem){list->rows[i].date.text, list->rows[i].grade,
                       .done = heist_log_has_day(&progress_records(ui->progress)->heists, day)};
    }
    list->screen = (MenuScreen){ui,
                                {.title = "Earlier days",
                                 .body = list->body.text,
                                 .items = list->items,
                                 .count = list->days.count,
                                 .footer = "esc goes back"}};
}
