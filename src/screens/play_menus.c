#include "screens/play.h"

#include "screens/screens.h"
#include "view/label.h"

static Backdrop backdrop_of(Play *play)
{
    return (Backdrop){play_draw, play->watching ? play_reload : NULL, play};
}

After play_pause(Play *play, Action cause)
{
    enum { RESUME, RESTART, HELP, OPTIONS, LEAVE };
    Ui *ui = play->show.ui;
    Backdrop backdrop = backdrop_of(play);
    if (cause == ACTION_HELP) {
        screen_help(ui, &backdrop);
        return AFTER_STAY;
    }
    const MenuItem items[] = {
        [RESUME] = {.label = "Resume"},
        [RESTART] = {.label = "Restart the level"},
        [HELP] = {.label = "Help"},
        [OPTIONS] = {.label = "Options"},
        [LEAVE] = {.label = play->offer->number ? "Leave the level" : "Quit"},
    };
    char footer[64];
    snprintf(footer, sizeof footer, "%s resumes   %s quits", ui_key(ui, ACTION_PAUSE),
             ui_key(ui, ACTION_QUIT));
    Menu menu = {.title = "Paused", .items = items, .count = COUNT_OF(items), .footer = footer};
    for (;;) {
        Pick pick = ui_pick(ui, &menu, &backdrop);
        int chosen = pick.kind == PICK_CHOSEN ? menu.selected : -1;
        if (ui->quitting || chosen == LEAVE)
            return AFTER_LEAVE;
        if (chosen == RESTART)
            return AFTER_AGAIN;
        if (pick.kind == PICK_BACK || chosen == RESUME)
            return AFTER_STAY;
        if (chosen == OPTIONS)
            screen_options(ui, &backdrop);
        else if (chosen == HELP || (pick.kind == PICK_OTHER && pick.action == ACTION_HELP))
            screen_help(ui, &backdrop);
    }
}

After play_results(Play *play, Honours honours)
{
    const Offer *offer = play->offer;
    const Run *run = play->show.run;
    const Tally *tally = &run->world->tally;
    char time[64], gems[32], deaths[16], seen[32], note[64];
    snprintf(time, sizeof time, "%s%s", label_time(tally->tick).text,
             honours.best_time ? "  new best!" : "");
    snprintf(gems, sizeof gems, "%d of %d", tally->gems,
             int_max(tally->gems, run->level->gems.count));
    snprintf(deaths, sizeof deaths, "%d", tally->deaths);
    snprintf(seen, sizeof seen, "%d time%s", tally->sightings, tally->sightings == 1 ? "" : "s");
    snprintf(note, sizeof note, "This run sets no record (%s).",
             play->unranked ? play->unranked : "");
    TimeText before = label_time(honours.previous_ticks);
    const Fact facts[] = {
        {"Time", time, honours.best_time},
        {"Gems", gems, tally->gems > 0 && tally->gems >= run->level->gems.count},
        {"Deaths", deaths, tally->deaths == 0},
        {"Spotted", tally->sightings ? seen : "never", !tally->sightings},
        {honours.best_time ? "Old best" : "Best", before.text, false},
    };
    const MenuItem items[] = {
        {.label = offer->has_next ? "Next level" : "Go on"},
        {.label = "Play again"},
        {.label = offer->number ? "Leave" : "Quit"},
    };
    static const After AFTERS[] = {AFTER_NEXT, AFTER_AGAIN, AFTER_LEAVE};
    int first = offer->number ? 0 : 1; /* a level on its own leads nowhere */
    Menu menu = {
        .title = "Level complete",
        .body = play->unranked ? note : NULL,
        .facts = facts,
        .fact_count = COUNT_OF(facts) - (honours.previous_ticks ? 0 : 1),
        .items = items + first,
        .count = COUNT_OF(items) - first,
    };
    /* Esc and the pause key do nothing here: they may have been meant for the game. */
    int chosen = -1;
    while (chosen < 0 && !play->show.ui->quitting)
        chosen = ui_choose(play->show.ui, &menu, &(Backdrop){.draw = play_draw, .context = play});
    return chosen < 0 ? AFTER_LEAVE : AFTERS[first + chosen];
}
