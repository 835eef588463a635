#include "screens/heists.h"

#include "screens/menus.h"

#include <stdio.h>

enum { TODAY, SPREE, FRESH, BY_SEED, EARLIER, KEPT, ITEM_COUNT };
enum { DAYS_WON, STREAK, BEST_SPREE, FACT_COUNT };

static const struct {
    const char *label, *about;
} ROWS[ITEM_COUNT] = {
    [TODAY] = {"Today's heist", "The same for everyone, until midnight UTC."},
    [SPREE] = {"Spree", "Ever harder heists, on three lives."},
    [FRESH] = {"A new heist", "Left and right choose its grade, from 1 to 5."},
    [BY_SEED] = {"A heist by seed", "A seed and a grade give a friend's heist."},
    [EARLIER] = {"Earlier days", "They count for no streak."},
    [KEPT] = {"Won before", "Your latest heists, with their best times."},
};

typedef struct {
    char text[40];
} Value;

typedef struct {
    MenuScreen screen;
    int grade;
    uint64_t seed;
    bool has_seed; /* that was just typed */
    MenuItem items[ITEM_COUNT];
    Fact facts[FACT_COUNT];
    Value item_values[ITEM_COUNT], fact_values[FACT_COUNT];
} HeistMenu;

static bool take_seed(void *context, const char *word, Error *error)
{
    HeistMenu *menu = context;
    menu->has_seed = unsigned_parse(word, 10, &menu->seed);
    return menu->has_seed || FAIL(error, (Place){0}, "A seed is a whole number, such as 481516.");
}

static void choose(HeistMenu *menu, int item)
{
    static const Question SEED = {"Seed", "Type the number of the heist.", 20, take_seed};
    Ui *ui = menu->screen.ui;
    switch (item) {
    case TODAY: daily_push(ui, day_today()); break;
    case SPREE: spree_page_push(ui); break;
    case FRESH: heist_push(ui, (HeistOrder){heist_fresh_seed(), menu->grade}); break;
    case BY_SEED: prompt_push(ui, &SEED, menu); break;
    case EARLIER: day_list_push(ui); break;
    default: kept_list_push(ui);
    }
}

static void key(void *state, KeyEvent event)
{
    HeistMenu *menu = state;
    MenuCommand command = menu_screen_key(&menu->screen, event);
    int item = menu->screen.menu.selected;
    if (command == MENU_BACK)
        loop_pop(menu->screen.ui);
    else if (command == MENU_CHOOSE)
        choose(menu, item);
    else if (item == FRESH || item == BY_SEED)
        menu->grade = int_clamp(menu->grade + (command == MENU_RIGHT) - (command == MENU_LEFT), 1,
                                HEIST_GRADES);
}

PRINTF_LIKE(2, 3)
static const char *say(Value *value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value->text, sizeof value->text, format, arguments);
    va_end(arguments);
    return value->text;
}

static void fill_items(HeistMenu *menu, const HeistLog *log, Day today)
{
    MenuItem *items = menu->items;
    Value *values = menu->item_values;
    for (int i = 0; i < ITEM_COUNT; i++)
        items[i] = (MenuItem){ROWS[i].label};
    items[TODAY].value = say(&values[TODAY], "grade %d  ", heist_of_day(today).grade);
    items[TODAY].done = heist_log_has_day(log, today);
    if (spree_is_under_way(&log->spree))
        items[SPREE].value = say(&values[SPREE], "at heist %d  ", log->spree.won + 1);
    items[FRESH].value = items[BY_SEED].value = say(&values[FRESH], "< grade %d >", menu->grade);
}

static void fill_facts(HeistMenu *menu, const HeistLog *log, Day today)
{
    Value *values = menu->fact_values;
    int streak = heist_log_streak(log, today), longest = heist_log_longest_streak(log);
    menu->facts[DAYS_WON] = (Fact){"Days won", say(&values[DAYS_WON], "%d", log->days_won.count)};
    menu->facts[STREAK] =
        (Fact){"In a row", longest > streak ? say(&values[STREAK], "%d (best %d)", streak, longest)
                                            : say(&values[STREAK], "%d", streak)};
    menu->facts[BEST_SPREE] = (Fact){"Best spree", say(&values[BEST_SPREE], "%d", log->best_spree)};
}

static Wait tick(void *state, Wake wake)
{
    HeistMenu *menu = state;
    Ui *ui = menu->screen.ui;
    if (wake.uncovered)
        progress_refresh(ui->progress);
    const HeistLog *log = &progress_records(ui->progress)->heists;
    fill_items(menu, log, day_today());
    fill_facts(menu, log, day_today());
    menu->screen.menu.footer = ROWS[menu->screen.menu.selected].about;
    if (menu->has_seed)
        heist_push(ui, (HeistOrder){menu->seed, menu->grade});
    else
        note_push(ui);
    menu->has_seed = false;
    return WAIT_FOR_KEY;
}

static const ScreenType HEIST_MENU = {key, tick, menu_screen_draw};

void heist_menu_push(Ui *ui)
{
    HeistMenu *menu = loop_push(ui, &HEIST_MENU, sizeof *menu);
    Menu panel = {.title = "Heists",
                  .body = "Each is made anew, and proved to be winnable unseen.",
                  .facts = menu->facts,
                  .fact_count = FACT_COUNT,
                  .items = menu->items,
                  .count = ui->visit ? KEPT : ITEM_COUNT};
    *menu = (HeistMenu){{ui, panel}, HEIST_DEFAULT_GRADE};
}
