#include "screens/heists/spree_play.h"

#include "screens/heists/summary.h"
#include "screens/play.h"

enum { RETRY_TICKS = 2 * TICKS_PER_SECOND, LAST_DEATH_TICKS = RESPAWN_TICKS * 2 / 3 };

static bool is_alive(const SpreePlay *play)
{
    return !play->is_lost && spree_is_under_way(play->spree);
}

static void note(SpreePlay *play, Attempt *attempt, SpreeEvent event)
{
    if (!is_alive(play))
        return;
    play->spree->assisted |= attempt->best.ranking.unranked != RANKED;
    play->is_lost = !spree_note(attempt->view.ui->progress, play->spree, attempt->view.run, event);
}

static void count_deaths(SpreePlay *play, Attempt *attempt)
{
    for (; play->deaths < attempt->view.run->world->tally.deaths; play->deaths++)
        note(play, attempt, SPREE_LOST_LIFE);
}

static void show_lives(const SpreePlay *play, Attempt *attempt)
{
    int lives = SPREE_LIVES - play->spree->deaths;
    bool is_assisted = play->spree->assisted || attempt->best.ranking.unranked != RANKED;
    snprintf(attempt->badge, sizeof attempt->badge, "%d %s%s", lives, lives == 1 ? "life" : "lives",
             is_assisted ? ", assist" : "");
}

static void begin(void *context, Attempt *attempt)
{
    SpreePlay *play = context;
    play->deaths = attempt->view.run->world->tally.deaths;
    attempt->is_strict = true;
    attempt->warning = "If you leave, the spree waits just here.";
    show_lives(play, attempt);
}

/* A retry would dodge any death, so it costs a life too. Its key is next to that of `use`, so it
 * takes two presses. */
static bool allow_retry(SpreePlay *play, Attempt *attempt)
{
    int tick = attempt->view.run->world->tally.tick;
    if (tick < play->retry_until) {
        play->retry_until = attempt->view.notice_ticks = 0;
        note(play, attempt, SPREE_LOST_LIFE);
        return is_alive(play);
    }
    char text[96];
    snprintf(text, sizeof text, "Going back costs a life: press %s again to do it.",
             ui_key(attempt->view.ui, ACTION_RETRY));
    run_view_notice(&attempt->view, text, false, RETRY_TICKS);
    play->retry_until = tick + RETRY_TICKS;
    return false;
}

static Buttons steer(void *context, Attempt *attempt, Buttons buttons)
{
    SpreePlay *play = context;
    const World *world = attempt->view.run->world;
    bool is_dead = world->status == STATUS_DEAD;
    bool asks = (buttons & BUTTON_RETRY) && !play->retry_was_down && !is_dead;
    play->retry_was_down = (buttons & BUTTON_RETRY) != 0;
    count_deaths(play, attempt);
    bool retries = asks && allow_retry(play, attempt);
    show_lives(play, attempt);
    if (!is_alive(play) && (!is_dead || world->time - world->died_at >= LAST_DEATH_TICKS))
        attempt->after = AFTER_LEAVE;
    return retries ? buttons : buttons & ~(Buttons)BUTTON_RETRY;
}

static void win(void *context, Attempt *attempt)
{
    SpreePlay *play = context;
    const Spree *spree = play->spree;
    HeistOrder order = spree_order(spree, spree->won);
    int best = progress_records(attempt->view.ui->progress)->heists.best_spree;
    note(play, attempt, SPREE_WON);
    if (is_alive(play))
        summary_add(attempt, "Heists won in this spree: %d.%s", spree->won,
                    spree->won > best && !spree->assisted ? " Your best!" : "");
    summary_add_command(attempt, heist_command(&order));
}

static void end(void *context, Attempt *attempt)
{
    count_deaths(context, attempt);
    if (attempt->view.run->world->status != STATUS_WON)
        note(context, attempt, SPREE_LEFT);
}

void spree_play_push(SpreePlay *play, Ui *ui, Spree *spree, const Replay *start, Run *run)
{
    *play = (SpreePlay){spree};
    Stakes stakes = {play, begin, steer, win, end, .next = "Choose a tool", .only_once = true};
    play_push(ui, (ChosenLevel){{.made = start}, .stakes = stakes}, run, &play->goes_on);
}
