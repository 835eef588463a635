#include "screens/play/attempt.h"

#include "screens/menu_screen.h"
#include "screens/menus/level_set.h"
#include "screens/menus/medal_words.h"
#include "screens/play/ticker.h"
#include "view/hud.h"

/* Long enough for the effects to play out, and for keys that were still on their way to arrive. */
#define CELEBRATION_MS 800

enum { MOST_ITEMS = 3, MOST_FACTS = 7 + (int)MEDAL_COUNT };

typedef struct {
    MenuScreen screen;
    Attempt *attempt;
    MenuItem items[MOST_ITEMS];
    AfterAttempt afters[MOST_ITEMS];
    Medals offered, held;
    char *opened; /* the name of the bonus level that this win opened, or NULL */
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
    bool is_busy = best_run_settle_race(&results->attempt->best) ||
                   arcade_play_settle_rank(&results->attempt->arcade);
    return is_busy ? WAIT_NO_TIME : WAIT_FOR_KEY;
}

static void tell_race(const Race *race, int ticks, Buffer *out)
{
    static const char *const WITHOUT_A_TIME[] = {
        [RIVAL_RUNNING] = "The ghost is still on its way.",
        [RIVAL_NEVER_FINISHES] = "You won the race: the ghost never finishes.",
    };
    if (race->state != RIVAL_FINISHED)
        buffer_puts(out, WITHOUT_A_TIME[race->state]);
    else if (ticks == race->ticks)
        buffer_puts(out, "The race is a dead heat.");
    else
        buffer_printf(out, "%s won the race by %.2f s.", ticks < race->ticks ? "You" : "The ghost",
                      abs(ticks - race->ticks) * TICK_SECONDS);
}

static void start_line(Buffer *out)
{
    if (out->length)
        buffer_puts(out, "\n");
}

static void compose_body(const Results *results, Buffer *out)
{
    const BestRun *best = &results->attempt->best;
    const char *unranked = ranking_reason(&best->ranking);
    if (best->race.rival)
        tell_race(&best->race, results->attempt->view.run->world->tally.tick, out);
    if (unranked && best->race.rival)
        buffer_printf(out, "\nIt was not a fair one (%s).", unranked);
    else if (unranked)
        buffer_printf(out, "This run %ssets no record (%s).",
                      results->offered ? "earns no medal and " : "", unranked);
    if (results->opened)
        buffer_printf(out, "Your gems open a bonus level: %s.", results->opened);
    if (results->offered && best->ranking.key) {
        start_line(out);
        medal_words_left(results->offered, results->held, out);
    }
    if (*results->attempt->summary) {
        start_line(out);
        buffer_puts(out, results->attempt->summary);
    }
}

typedef struct {
    Fact facts[MOST_FACTS];
    char values[MOST_FACTS][48];
    int count;
} Sheet;

PRINTF_LIKE(4, 5)
static void add_fact(Sheet *sheet, const char *name, bool notable, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sheet->values[sheet->count], sizeof *sheet->values, format, arguments);
    va_end(arguments);
    sheet->facts[sheet->count] = (Fact){name, sheet->values[sheet->count], notable};
    sheet->count++;
}

static void add_times(Sheet *sheet, const Run *run, const BestRun *best)
{
    const WinResult *result = &best->result;
    add_fact(sheet, "Time", result->best_time, "%s%s", label_time(run->world->tally.tick).text,
             result->best_time ? "  new best!" : "");
    if (run->level->par > 0)
        add_fact(sheet, "Par", false, "%s", hud_par(run->level).text);
    if (best->race.state == RIVAL_FINISHED)
        add_fact(sheet, "Ghost", false, "%s", label_time(best->race.ticks).text);
    else if (result->previous_ticks)
        add_fact(sheet, result->best_time ? "Old best" : "Best", false, "%s",
                 label_time(result->previous_ticks).text);
}

/* Going back to a checkpoint undoes a spotting for the medal, but it still happened. */
static void add_spottings(Sheet *sheet, const Tally *tally)
{
    int undone = tally->undone_spotted, all = tally->spotted + undone;
    const char *times = all == 1 ? "time" : "times";
    if (!all)
        add_fact(sheet, "Spotted", true, "never");
    else if (!undone)
        add_fact(sheet, "Spotted", false, "%d %s", all, times);
    else if (!tally->spotted)
        add_fact(sheet, "Spotted", false, "%d %s, undone", all, times);
    else
        add_fact(sheet, "Spotted", false, "%d %s, %d undone", all, times, undone);
}

static void add_counts(Sheet *sheet, const Run *run)
{
    const Tally *tally = &run->world->tally;
    int gems = int_max(tally->gems, run->level->gems.count);
    if (gems)
        add_fact(sheet, "Gems", tally->gems == gems, "%d of %d", tally->gems, gems);
    add_fact(sheet, "Deaths", !tally->deaths, "%d", tally->deaths);
    if (run->level->rules->no_stealth)
        return;
    add_spottings(sheet, tally);
    add_fact(sheet, "Takedowns", !tally->takedowns, "%d", tally->takedowns);
}

static void add_medals(Sheet *sheet, const Results *results)
{
    Medals fresh = results->attempt->best.result.new_medals;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        if (medals_have(results->offered, medal))
            add_fact(sheet, medal_badge(medal, results->held), medals_have(results->held, medal),
                     "%s%s", medal_name(medal), medals_have(fresh, medal) ? "  new!" : "");
}

static void draw_menu(Canvas *canvas, const Results *results)
{
    const Attempt *attempt = results->attempt;
    Menu menu = results->screen.menu;
    Sheet sheet = {0};
    add_times(&sheet, attempt->view.run, &attempt->best);
    add_counts(&sheet, attempt->view.run);
    menu.second_column = sheet.count;
    add_medals(&sheet, results);
    Buffer body = {0};
    compose_body(results, &body);
    menu.body = body.data;
    menu.facts = sheet.facts;
    menu.fact_count = sheet.count;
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
        draw_menu(canvas, results);
    }
}

static void close_results(void *state)
{
    free(((Results *)state)->opened);
}

static const ScreenType RESULTS = {key, tick, draw, close_results};

static char *bonus_opened(const Attempt *attempt)
{
    const LevelSet *set = attempt->level.set;
    if (!attempt->level.number)
        return NULL;
    const Chapter *chapter = campaign_chapter(&set->campaign, attempt->level.index);
    int spare = level_set_gems(set, attempt->view.ui, chapter) - chapter->bonus_gems;
    if (!chapter->bonus || spare < 0 || spare >= attempt->best.result.more_gems)
        return NULL;
    Level *bonus = campaign_read_level(&set->campaign, chapter->bonus);
    char *name = string_format("%.60s", bonus ? bonus->name
                                              : set->campaign.levels.items[chapter->bonus].name);
    level_free(bonus);
    return name;
}

/* A race counts for none. Where there is no record, they are those of this run. */
static void look_up_medals(Results *results)
{
    const Attempt *attempt = results->attempt;
    if (attempt->best.race.rival)
        return;
    Record record = best_run_record(attempt->view.ui, &attempt->level.file);
    if (!attempt->best.ranking.key && attempt->best.ranking.unranked == RANKED)
        medals_award(&record, medals_earned(attempt->view.run->world));
    results->offered = medals_offered(attempt->view.run->level);
    results->held = medals_held(&record, attempt->view.run->level);
}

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
        .title = "Level complete", .items = results->items, .footer = attempt->arcade.verdict};
    *results = (Results){.screen = {ui, menu}, .attempt = attempt, .celebrating = true};
    look_up_medals(results);
    results->opened = bonus_opened(attempt);
    if (level->number) /* a bonus level, or one on its own, leads nowhere */
        add_item(results, level->has_next ? "Next level" : "Go on", AFTER_NEXT);
    if (level->stakes.next)
        add_item(results, level->stakes.next, AFTER_NEXT);
    if (!level->stakes.only_once)
        add_item(results, "Play again", AFTER_AGAIN);
    add_item(results, level->set || level->file.made ? "Leave" : "Quit", AFTER_LEAVE);
}
