#include "screens/heists.h"

#include "screens/heists/making.h"
#include "screens/heists/spree_play.h"
#include "screens/heists/waiting.h"
#include "screens/menu_screen.h"

typedef enum { START, GO_ON, BACK, ASK_TO_GIVE_UP, GIVE_UP, FIRST_TOOL } Choice;

/* What the screen above is doing. */
typedef enum { CHOOSING, TAKING_OVER, MAKING, CATCHING_UP, PLAYING } Phase;

enum { MOST_ITEMS = SPREE_OFFERS + 2 };

typedef struct {
    MenuScreen screen;
    Spree spree;
    Making making; /* the first heist that has not begun */
    const Tool *tool;
    Replay start; /* of the heist at hand */
    Run *run;     /* while it catches up */
    SpreePlay play;
    Phase phase;
    bool finished; /* that phase */
    MenuItem items[MOST_ITEMS];
    int choices[MOST_ITEMS];
    Buffer body;
} SpreePage;

static void make(SpreePage *page, int won)
{
    HeistOrder order = spree_order(&page->spree, won);
    if (order.seed != page->making.order.seed || order.grade != page->making.order.grade)
        making_open(&page->making, page->screen.ui, order);
}

static void make_ahead(SpreePage *page)
{
    if (spree_is_under_way(&page->spree))
        make(page, page->spree.won + (page->spree.replay.length > 0));
    else
        making_close(&page->making);
}

static void set_start(SpreePage *page, Replay start)
{
    replay_free(&page->start);
    page->start = start;
}

/* Takes over the heist, and plays what its tape has so far. */
static void open_run(SpreePage *page, Replay heist)
{
    Ui *ui = page->screen.ui;
    Error error;
    set_start(page, replay_copy_start(&heist, heist.library.scripts.count));
    folders_add_stock(&heist.library);
    page->run = run_start(&heist, NULL, &error);
    page->phase = page->run ? CATCHING_UP : CHOOSING;
    if (page->run)
        catch_up_push(ui, page->run, &page->finished);
    else
        ui_tell(ui, &error);
}

static void open_made(SpreePage *page)
{
    const Replay *made = &page->making.heist;
    if (!made->level.data) {
        ui_tell(page->screen.ui, &page->making.error);
        return;
    }
    Replay heist = replay_copy_start(made, made->library.scripts.count);
    if (page->tool)
        spree_equip(&heist, page->tool);
    open_run(page, heist);
}

static void go_on(SpreePage *page)
{
    Replay heist;
    Error error;
    if (!page->spree.replay.length) {
        make(page, page->spree.won);
        page->phase = MAKING;
        making_wait(&page->making, &page->finished);
    } else if (run_read_replay(&heist, &(Text){"spree", page->spree.replay.data}, &error)) {
        open_run(page, heist);
    } else {
        ui_tell(page->screen.ui, &error);
    }
}

static void play(SpreePage *page, Run *run)
{
    Ui *ui = page->screen.ui;
    if (!spree_take_up(ui->progress, &page->spree, run)) {
        run_close(run);
        return;
    }
    make_ahead(page);
    page->phase = PLAYING;
    spree_play_push(&page->play, ui, &page->spree, &page->start, run);
}

static void add_item(SpreePage *page, const char *label, int choice)
{
    int index = page->screen.menu.count++;
    page->items[index] = (MenuItem){label};
    page->choices[index] = choice;
}

/* To paste to a friend, once it is over. */
static Error share_line(const Spree *spree)
{
    HeistOrder order = spree_order(spree, spree->won);
    Error line;
    error_set(&line, (Place){0}, "gulch %s  # ended a spree of %d%s", heist_command(&order).text,
              spree->won, spree->assisted ? ", assist" : "");
    return line;
}

static void fill_start(SpreePage *page)
{
    const Spree *spree = &page->spree;
    if (spree->sitting)
        buffer_printf(&page->body, "Your last spree is over. Heists won: %d.\n%s\n\n", spree->won,
                      share_line(spree).text);
    buffer_puts(&page->body, "The heists rise in grade, and each win earns a tool for the next. "
                             "A death or a retry costs one of your three lives.");
    add_item(page, "Start a spree", START);
}

static void fill_under_way(SpreePage *page)
{
    const Spree *spree = &page->spree;
    buffer_printf(&page->body, "Heist %d is of grade %d. Lives left: %d.", spree->won + 1,
                  spree_order(spree, spree->won).grade, SPREE_LIVES - spree->deaths);
    if (spree->playing)
        buffer_printf(&page->body, "\nIt is open in another game, or was broken off. %s",
                      page->screen.ui->visit
                          ? "Going on ends your other visits, or else costs a life."
                          : "Going on here costs a life.");
    if (spree->replay.length || !spree->won) {
        add_item(page, "Go on", GO_ON);
        return;
    }
    buffer_puts(&page->body, "\nChoose a tool to take into it. It lasts one heist.");
    for (int i = 0; i < SPREE_OFFERS; i++)
        add_item(page, spree_offer(spree, i)->name, FIRST_TOOL + i);
}

static void fill(SpreePage *page)
{
    bool is_under_way = spree_is_under_way(&page->spree);
    page->screen.menu = (Menu){.title = "Spree", .items = page->items};
    buffer_clear(&page->body);
    if (is_under_way)
        fill_under_way(page);
    else
        fill_start(page);
    add_item(page, is_under_way ? "Leave it for now" : "Back", BACK);
    if (is_under_way)
        add_item(page, "Give it up", ASK_TO_GIVE_UP);
    page->screen.menu.body = page->body.data;
    make_ahead(page);
}

static void ask_to_give_up(SpreePage *page)
{
    page->screen.menu = (Menu){"Spree", "Give this spree up for good?", .items = page->items};
    add_item(page, "No, leave it for now", BACK);
    add_item(page, "Yes, give it up", GIVE_UP);
}

static void choose(SpreePage *page, int choice)
{
    Ui *ui = page->screen.ui;
    page->tool = choice >= FIRST_TOOL ? spree_offer(&page->spree, choice - FIRST_TOOL) : NULL;
    if (choice == GIVE_UP)
        spree_give_up(ui->progress, &page->spree);
    else if (choice == START ? !spree_start(ui->progress, &page->spree, heist_fresh_seed())
                             : !spree_refresh(ui->progress, &page->spree))
        page->phase = CHOOSING;
    else if (page->spree.playing && take_over_push(ui, &page->finished))
        page->phase = TAKING_OVER;
    else
        go_on(page);
    if (page->phase == CHOOSING)
        fill(page);
}

static void key(void *state, KeyEvent event)
{
    SpreePage *page = state;
    MenuCommand command = menu_screen_key(&page->screen, event);
    int choice = page->choices[page->screen.menu.selected];
    if (command == MENU_BACK || (command == MENU_CHOOSE && choice == BACK))
        loop_pop(page->screen.ui);
    else if (command == MENU_CHOOSE && choice == ASK_TO_GIVE_UP)
        ask_to_give_up(page);
    else if (command == MENU_CHOOSE)
        choose(page, choice);
}

static void after_play(SpreePage *page)
{
    Ui *ui = page->screen.ui;
    Error lost = {"The spree has been taken up in another game."};
    if (page->play.is_lost)
        ui_tell(ui, &lost);
    else if (!spree_is_under_way(&page->spree))
        ui->parting = share_line(&page->spree);
    else if (!page->play.goes_on)
        loop_pop(ui);
}

static void end_phase(SpreePage *page)
{
    Phase phase = page->phase;
    Run *run = page->run;
    page->phase = CHOOSING;
    page->run = NULL;
    if (phase == PLAYING)
        after_play(page);
    else if (phase == CATCHING_UP && page->finished)
        play(page, run);
    else if (phase == MAKING && page->finished)
        open_made(page);
    else
        run_close(run);
    if (page->phase != CHOOSING)
        return;
    spree_refresh(page->screen.ui->progress, &page->spree);
    fill(page);
    if (phase == TAKING_OVER && page->finished && page->spree.replay.length)
        go_on(page);
}

static Wait tick(void *state, Wake wake)
{
    SpreePage *page = state;
    if (wake.uncovered)
        end_phase(page);
    if (page->phase == CHOOSING)
        note_push(page->screen.ui);
    int tool = page->choices[page->screen.menu.selected] - FIRST_TOOL;
    page->screen.menu.footer = tool >= 0 ? spree_offer(&page->spree, tool)->about : "esc goes back";
    return WAIT_FOR_KEY;
}

static void close_page(void *state)
{
    SpreePage *page = state;
    making_close(&page->making);
    run_close(page->run);
    replay_free(&page->start);
    buffer_free(&page->spree.replay);
    buffer_free(&page->body);
}

static const ScreenType SPREE_PAGE = {key, tick, menu_screen_draw, close_page};

void spree_page_push(Ui *ui)
{
    SpreePage *page = loop_push(ui, &SPREE_PAGE, sizeof *page);
    page->screen.ui = ui;
}
