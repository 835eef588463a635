/* A day's heist at the arcade: the way into it, and its board. */
#include "screens/arcade.h"

#include "arcade/first_try.h"
#include "screens/arcade/daily_play.h"
#include "screens/heists/making.h"
#include "screens/heists/waiting.h"
#include "screens/menu_screen.h"
#include "view/label.h"

#define REFILL_MS 5000

enum { PLAY, BOARD_HEADING, FIRST_ROW, MOST_ROWS = BOARD_TOP + 1 };

/* By the state of the first try. */
static const struct {
    const char *label, *about;
} OFFERS[] = {
    [FIRST_TRY_UNUSED] = {"Begin your first try",
                          "Only your first try ranks, with no assist and five pauses at most."},
    [FIRST_TRY_PLAYING] = {"Take over your first try",
                           "Your first try is open in another visit, which this ends. If it was "
                           "broken off, only practice is left."},
    [FIRST_TRY_LEFT] = {"Go on with your first try", "Your first try waits where you left it."},
    [FIRST_TRY_OVER] = {"Practise", "Only a first try ranks, and only on the heist's own day."},
};

/* What the screen above is doing. */
typedef enum { CHOOSING, MAKING, TAKING_OVER, CATCHING_UP } Phase;

typedef struct {
    MenuScreen screen;
    Day day;
    Making making;
    FirstTry first_try;
    FirstTryState offer;
    DailyPlay play;
    Run *run; /* that is being watched, or is catching up */
    Phase phase;
    bool finished; /* that phase */
    bool unseen;
    Millis next_fill;
    Placings placings;
    BoardRow rows[MOST_ROWS];
    MenuItem items[FIRST_ROW + MOST_ROWS];
    char title[48];
    Error body;
} DailyPage;

static void ask(DailyPage *page)
{
    Visit *visit = page->screen.ui->visit;
    LIST_FREE(page->placings);
    database_begin(visit->database, TO_READ);
    page->first_try = first_try_of(visit->database, page->day, visit->account.id);
    page->offer = page->day == day_today() ? page->first_try.state : FIRST_TRY_OVER;
    page->placings = board_top(visit->database, &(Board){daily_course(page->day), page->unseen},
                               visit->account.id);
    error_set(&page->body, (Place){0}, "%s", OFFERS[page->offer].about);
    database_end(visit->database, &page->body);
}

static void fill(DailyPage *page)
{
    Menu *menu = &page->screen.menu;
    ask(page);
    page->items[PLAY] = (MenuItem){OFFERS[page->offer].label};
    page->items[BOARD_HEADING] = (MenuItem){!page->placings.count ? "No run is on this board yet"
                                            : page->unseen        ? "Unseen first tries"
                                                                  : "First tries",
                                            .heading = true};
    for (int i = 0; i < page->placings.count; i++)
        page->items[FIRST_ROW + i] =
            board_row_fill(&page->rows[i], &page->placings.items[i], page->screen.ui->visit);
    menu->count = FIRST_ROW + page->placings.count;
    menu->selected = menu->selected < menu->count ? menu->selected : PLAY;
    page->next_fill = clock_now() + REFILL_MS;
}

/* The heist is read again, since the host may have restored a database that has another. */
static void play(DailyPage *page, Run *run)
{
    Ui *ui = page->screen.ui;
    Visit *visit = ui->visit;
    Replay heist = {0};
    Error error;
    database_be_patient(visit->database);
    visit_begin(visit);
    if (!daily_load(visit->database, page->day, &heist))
        database_refuse(visit->database, "This heist is no longer here.");
    page->play = (DailyPlay){page->day,
                             first_try_claim(visit->database, page->day, day_today(),
                                             visit->account.id, page->first_try),
                             page->first_try.pauses};
    bool is_noted = visit_end(visit, &error);
    replay_free(&page->making.heist);
    page->making.heist = heist;
    if (is_noted) {
        daily_play_push(&page->play, ui, &page->making.heist, run);
    } else {
        run_close(run);
        fill(page);
        page->body = error;
    }
}

static void catch_up(DailyPage *page)
{
    Database *database = page->screen.ui->visit->database;
    Text text = {0};
    database_begin(database, TO_READ);
    if (!first_try_replay(database, page->first_try.claim, &text))
        database_refuse(database, "Your first try is no longer where you left it.");
    if (database_end(database, &page->body))
        page->run = run_open_replay(&text, NULL, &page->body);
    text_free(&text);
    if (page->run) {
        page->phase = CATCHING_UP;
        catch_up_push(page->screen.ui, page->run, &page->finished);
    }
}

/* Nothing is begun but what the player was offered. */
static void choose_play(DailyPage *page)
{
    Ui *ui = page->screen.ui;
    FirstTryState offered = page->offer;
    visit_save_wins(ui->visit, &(Error){0}); /* a win that met a lock still ends its try */
    fill(page);
    if (page->offer != offered)
        return;
    if (offered == FIRST_TRY_PLAYING && take_over_push(ui, &page->finished))
        page->phase = TAKING_OVER;
    else if (offered == FIRST_TRY_LEFT)
        catch_up(page);
    else
        play(page, NULL);
}

static void watch(DailyPage *page, const Placing *placing)
{
    Course course = daily_course(page->day);
    if (visit_may_see(page->screen.ui->visit, &course, &page->body))
        page->run = board_list_watch(page->screen.ui, placing, &page->body);
    page->next_fill = clock_now() + REFILL_MS;
}

static void key(void *state, KeyEvent event)
{
    DailyPage *page = state;
    MenuCommand command = menu_screen_key(&page->screen, event);
    int item = page->screen.menu.selected;
    if (command == MENU_BACK) {
        loop_pop(page->screen.ui);
    } else if (command == MENU_CHOOSE && item == PLAY) {
        choose_play(page);
    } else if (command == MENU_CHOOSE) {
        watch(page, &page->placings.items[item - FIRST_ROW]);
    } else if (command == MENU_OTHER && event.stroke.key == 'u') {
        page->unseen = !page->unseen;
        fill(page);
    }
}

static void end_phase(DailyPage *page)
{
    Ui *ui = page->screen.ui;
    Phase phase = page->phase;
    Run *run = page->run;
    page->phase = CHOOSING;
    page->run = NULL;
    if (phase == CATCHING_UP && page->finished) {
        play(page, run);
        return;
    }
    run_close(run);
    if (phase == MAKING && !(page->finished && page->making.heist.level.data)) {
        if (page->finished)
            ui_tell(ui, &page->making.error);
        loop_pop(ui);
        return;
    }
    fill(page);
    if (phase == TAKING_OVER && page->finished && page->offer == FIRST_TRY_LEFT)
        catch_up(page);
    else
        note_push(ui);
}

static Wait tick(void *state, Wake wake)
{
    DailyPage *page = state;
    if (wake.uncovered)
        end_phase(page);
    else if (clock_now() >= page->next_fill)
        fill(page);
    return WAIT_UNTIL(page->next_fill);
}

static void close_page(void *state)
{
    DailyPage *page = state;
    making_close(&page->making);
    run_close(page->run);
    LIST_FREE(page->placings);
}

static const ScreenType DAILY_PAGE = {key, tick, menu_screen_draw, close_page};

void daily_page_push(Ui *ui, Day day)
{
    DailyPage *page = loop_push(ui, &DAILY_PAGE, sizeof *page);
    Menu menu = {.title = page->title,
                 .body = page->body.text,
                 .items = page->items,
                 .footer = "enter plays or watches   u: unseen   esc goes back"};
    *page = (DailyPage){{ui, menu}, day, .phase = MAKING};
    snprintf(page->title, sizeof page->title, "The heist of %s, grade %d", day_text(day).text,
             heist_of_day(day).grade);
    making_open_hosted(&page->making, ui, day);
    making_wait(&page->making, &page->finished);
}
