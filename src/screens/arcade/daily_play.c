#include "screens/arcade/daily_play.h"

#include "arcade/first_try.h"
#include "screens/heists/summary.h"
#include "screens/play.h"

static bool can_rank(const DailyPlay *play, const Attempt *attempt)
{
    return play->claim && attempt->best.ranking.unranked == RANKED &&
           !arcade_play_is_over_paused(&attempt->arcade);
}

static void show_rank(const DailyPlay *play, Attempt *attempt)
{
    bool ranks = can_rank(play, attempt);
    snprintf(attempt->badge, sizeof attempt->badge, "%s", ranks ? "first try" : "practice");
    attempt->warning = ranks ? "Leaving keeps your first try. Restarting ends it." : NULL;
}

static void begin(void *context, Attempt *attempt)
{
    DailyPlay *play = context;
    play->on_day = play->claim || play->day == day_today();
    attempt->is_strict = play->claim != 0;
    attempt->arcade.is_practice = !play->claim;
    attempt->arcade.pauses = play->pauses;
    show_rank(play, attempt);
}

static Buttons steer(void *context, Attempt *attempt, Buttons buttons)
{
    DailyPlay *play = context;
    play->pauses = attempt->arcade.pauses;
    show_rank(play, attempt);
    return buttons;
}

/* False if another visit has ended the try meanwhile. */
static bool enter_win(DailyPlay *play, Attempt *attempt)
{
    ArcadePlay *arcade = &attempt->arcade;
    Error error;
    bool saved =
        visit_enter_daily_win(arcade->visit, attempt->view.run, play->day, play->claim, &error);
    play->claim = 0;
    if (!saved)
        ui_tell(attempt->view.ui, &error);
    snprintf(arcade->verdict, sizeof arcade->verdict, saved ? "Saved." : "This run was not saved.");
    Course course = daily_course(play->day);
    return arcade_play_tell_ranks(arcade, &course) || !saved;
}

static void win(void *context, Attempt *attempt)
{
    DailyPlay *play = context;
    bool ranks = can_rank(play, attempt) && enter_win(play, attempt);
    if (!ranks)
        snprintf(attempt->arcade.verdict, sizeof attempt->arcade.verdict, "Practice: not ranked.");
    if (play->on_day)
        summary_add_day(attempt, play->day);
    char text[64];
    snprintf(text, sizeof text, "gulch arcade %s, %s:", day_text(play->day).text,
             ranks ? "first try" : "practice");
    summary_add_share(attempt, text);
}

/* To hang up stops the game as a pause does, and counts as one. */
static void end(void *context, Attempt *attempt)
{
    DailyPlay *play = context;
    Visit *visit = attempt->arcade.visit;
    if (!play->claim)
        return;
    attempt->arcade.pauses = int_max(attempt->arcade.pauses, play->pauses + 1);
    Buffer replay = {0};
    Error error;
    run_write(attempt->view.run, &replay);
    database_be_patient(visit->database);
    visit_begin(visit);
    if (can_rank(play, attempt) && attempt->after != AFTER_AGAIN &&
        attempt->view.run->world->status != STATUS_WON)
        first_try_leave(visit->database, play->claim, replay.data, attempt->arcade.pauses);
    else
        first_try_end(visit->database, play->claim);
    if (!visit_end(visit, &error))
        ui_tell(attempt->view.ui, &error);
    play->claim = 0;
    buffer_free(&replay);
}

void daily_play_push(DailyPlay *play, Ui *ui, const Replay *heist, Run *run)
{
    play_push(ui, (ChosenLevel){{.made = heist}, .stakes = {play, begin, steer, win, end}}, run,
              NULL);
}
