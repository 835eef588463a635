#include "screens/results.h"

#include "screens/menu_screen.h"
#include "screens/note.h"
#include "screens/ticker.h"
#include "view/label.h"

/* Long enough for the effects to play out, and for keys that were still on their way to arrive. */
#define CELEBRATION_MS 800
#define FULL_SPEED 100

enum { MOST_ITEMS = 3 };

typedef struct {
    MenuScreen screen;
    Attempt *attempt;
    MenuItem items[MOST_ITEMS];
    AfterAttempt afters[MOST_ITEMS];
    bool celebrating;
    Millis celebration_end;
    Ticker ticker;
} Results;

static void key(void *state, KeyEvent event)
{
    Results *results = state;
    Ui *ui = results->screen.ui;
    /* Esc and the pause key do nothing here: they may have been meant for the game. */
    if (results->celebrating) {
        ui->quitting |= event.action == ACTION_QUIT;
    } else if (menu_screen_key(&results->screen, event) == MENU_CHOOSE) {
        results->attempt->after = results->afters[results->screen.menu.selected];
        loop_pop(ui);
    }
}

static Wait tick(void *state, Wake wake)
{
    Results *results = state;
    Millis now = clock_now();
    if (results->celebrating) {
        if (wake.uncovered) {
            results->ticker.next = now;
            results->celebration_end = now + CELEBRATION_MS;
        }
        for (int due = ticker_take(&results->ticker, now, FULL_SPEED); due > 0; due--)
            run_view_tick(&results->attempt->view);
        results->celebrating = now < results->celebration_end;
    }
    if (results->celebrating)
        return WAIT_UNTIL(results->ticker.next);
    note_push(results->screen.ui);
    return best_run_settle_race(&results->attempt->best) ? WAIT_NO_TIME : WAIT_FOR_KEY;
}

static void tell_race(const Race *race, int ticks, Buffer *out)
{
    static const char *const WITHOUT_A_TIME[] = {
        [RIVAL_RUNNING] = "The ghost is still on its way.",
        [RIVAL_NEVER_FINISHES] = "You won the race: the ghost never finishes.",
        [RIVAL_UNKNOWN] = "There is no memory to time the ghost in.",
    };
    if (race->state != RIVAL_FINISHED)
        buffer_puts(out, WITHOUT_A_TIME[race->state]);
    else if (ticks == race->ticks)
        buffer_puts(out, "The race is a dead heat.");
    else
        buffer_printf(out, "%s won the race by %.2f s.", ticks < race->ticks ? "You" : "The ghost",
                      abs(ticks - race->ticks) * TICK_SECONDS);
}

static void compose_body(const Run *run, const BestRun *best, Buffer *out)
{
    const char *unranked = ranking_reason(&best->ranking);
    if (best->race.rival)
        tell_race(&best->race, run->world->tally.tick, out);
    if (unranked)
        buffer_printf(out,
                      best->race.rival ? "\nIt was not a fair one (%s)."
                                       : "This run sets no record (%s).",
                      unranked);
}

static void draw_menu(Canvas *canvas, Menu menu, const Run *run, const BestRun *best)
{
    const Tally *tally = &run->world->tally;
    int spotted = run->level->format >= FORMAT_2 ? tally->spotted : tally->sightings;
    bool raced = best->race.state == RIVAL_FINISHED;
    int other_ticks = raced ? best->race.ticks : best->honours.previous_ticks;
    const char *whose = best->honours.best_time ? "Old best" : "Best";
    char time[64], gems[32], deaths[16], seen[32];
    snprintf(time, sizeof time, "%s%s", label_time(tally->tick).text,
             best->honours.best_time ? "  new best!" : "");
    snprintf(gems, sizeof gems, "%d of %d", tally->gems,
             int_max(tally->gems, run->level->gems.count));
    snprintf(deaths, sizeof deaths, "%d", tally->deaths);
    snprintf(seen, sizeof seen, "%d time%s", spotted, spotted == 1 ? "" : "s");
    TimeText other = label_time(other_ticks);
    const Fact facts[] = {
        {"Time", time, best->honours.best_time},
        {"Gems", gems, tally->gems > 0 && tally->gems >= run->level->gems.count},
        {"Deaths", deaths, tally->deaths == 0},
        {"Spotted", spotted ? seen : "never", !spotted},
        {raced ? "Ghost" : whose, other.text, false},
    };
    Buffer body = {0};
    compose_body(run, best, &body);
    menu.body = body.data;
    menu.facts = facts;
    menu.fact_count = COUNT_OF(facts) - (other_ticks ? 0 : 1);
    menu_draw(canvas, &menu);
    buffer_free(&body);
}

static void draw(void *state, Canvas *canvas)
{
    Results *results = state;
    Attempt *attempt = results->attempt;
    if (results->celebrating) {
        attempt_draw(attempt, canvas);
    } else {
        attempt_draw_behind(attempt, canvas);
        draw_menu(canvas, results->screen.menu, attempt->view.run, &attempt->best);
    }
}

static const ScreenType RESULTS = {key, tick, draw};

static void add_item(Results *results, const char *label, AfterAttempt after)
{
    int index = results->screen.menu.count++;
    results->items[index].label = label;
    results->afters[index] = after;
}

void results_push(Attempt *attempt)
{
    Ui *ui = attempt->view.ui;
    const ChosenLevel *level = &attempt->level;
    Results *results = loop_push(ui, &RESULTS, sizeof *results);
    Menu menu = {
        .title = "Level complete", .items = results->items, .footer = attempt->company.verdict};
    *results = (Results){.screen = {ui, menu}, .attempt = attempt, .celebrating = true};
    if (level->number) /* a level on its own leads nowhere */
        add_item(results, level->has_next ? "Next level" : "Go on", AFTER_NEXT);
    add_item(results, "Play again", AFTER_AGAIN);
    add_item(results, level->number ? "Leave" : "Quit", AFTER_LEAVE);
}
