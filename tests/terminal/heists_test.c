/* Heists and sprees as a player meets them. Small levels in the save stand in for made ones. */
#include "game.h"

#include "base/file.h"
#include "heist/kept.h"
#include "heist/spree.h"
#include "run/folders.h"
#include "run/ranking.h"

#include <signal.h>

#define SAVES "data/gulch"

/* To the left is death, and to the right the exit. */
#define LEDGE                                                                                      \
    "name = The Job\n[map]\n"                                                                      \
    "#                                        #\n"                                                 \
    "#                                        #\n"                                                 \
    "#         ^^^^    @     >                #\n"                                                 \
    "##########################################\n"

static Run *open_ledge(void)
{
    Replay start = {.level = {memory_string("heist"), memory_string(LEDGE)}};
    folders_add_stock(&start.library);
    Error error;
    Run *run = run_start(&start, NULL, &error);
    assert_that(run, "%s", error.text);
    return run;
}

static void plant_run(Run *run, int deaths)
{
    Progress *progress = progress_open(SAVES, (Reporter){0});
    HeistLog log = {.spree = {1, 42, .deaths = deaths}};
    run_write(run, &log.spree.replay);
    progress_add_heists(progress, &log);
    run_close(run);
    heist_log_free(&log);
    progress_close(progress);
}

static void plant_win(HeistCommand command)
{
    Progress *progress = progress_open(SAVES, (Reporter){0});
    Run *run = open_ledge();
    KeptHeist kept = kept_heist(command, &run->replay);
    Ranking ranking;
    ranking_open(&ranking, progress, &(RunOptions){0}, &(LevelFile){kept.key, .made = &run->replay},
                 run);
    while (run->world->status != STATUS_WON)
        run_step(run, run->world->tally.tick < 50 * TICKS_PER_SECOND ? 0 : BUTTON_RIGHT);
    ranking_report_win(&ranking, run);
    ranking_close(&ranking);
    run_close(run);
    progress_close(progress);
}

static bool save_has(const char *text)
{
    char *save = scratch_read(SAVES "/progress");
    bool found = strstr(save, text) != NULL;
    free(save);
    return found;
}

static void choose(Session *session, const char *item)
{
    char selected[64];
    snprintf(selected, sizeof selected, "> %s", item);
    session_expect(session, item);
    for (VTermPos at; !session_shows(session, selected);) {
        session_until(session, (at = emulator_find(&session->emulator, "|  > ")).col >= 0);
        session_type(session, "s");
        session_until(session, emulator_find(&session->emulator, "|  > ").row != at.row);
    }
    session_type(session, "\r");
}

static Session *open_heists(const char *item)
{
    Session *session = session_gulch(WORDS("--input", "latched"), (Setup){60, 16});
    choose(session, "Heists");
    choose(session, item);
    return session;
}

static Session *go_on(const char *lives)
{
    Session *session = open_heists("Spree");
    choose(session, "Go on");
    session_expect(session, lives);
    return session;
}

static void die(Session *session)
{
    session_type(session, "a");
    session_expect(session, "at the edge");
    game_let_run(session);
    game_let_run(session);
    session_type(session, "a");
}

TEST(a_seed_is_made_and_played_and_the_making_can_be_left)
{
    Session *session = session_gulch(WORDS("heist", "7", "--grade", "5"), (Setup){0});
    session_expect(session, "Casing the place");
    session_type(session, "p");
    assert_int_equal(session_finish(session), 0);
    session_assert_restored(session);

    assert_true(game_shell("\"$GULCH\" heist 7 --grade 1 --print | sed -n 's/^name = //p' >name"));
    char *name = scratch_read("name");
    name[strcspn(name, "\n")] = '\0';
    assert_true(strlen(name) > 3);
    session = open_heists("A heist by seed");
    session_type(session, "x\r");
    session_expect(session, "A seed is a whole number");
    session_type(session, "\033");
    session_expect(session, "< grade 2 >");
    session_type(session, "a\r7\r");
    session_resize(session, 100, 24);
    session_expect(session, name);
    free(name);
}

TEST(todays_win_counts_for_the_streak_and_gives_a_line_to_paste)
{
    plant_win(heist_command_of_day(day_today() - 1));
    Session *session = open_heists("Won before");
    session_expect(session, "The Job");
    session_type(session, "\rd");
    session_expect(session, "new best!");
    assert_false(save_has("days_won"));

    HeistCommand today = heist_command_of_day(day_today());
    plant_win(today);
    session = open_heists("Won before");
    choose(session, today.text);
    session_type(session, "d");
    char line[96];
    snprintf(line, sizeof line, "gulch %s  # 0:0", today.text);
    session_expect(session, line);
    session_expect(session, "Days won: 1. In a row: 1.");
    session_expect(session, "Leave");
    session_type(session, "\003");
    assert_int_equal(session_finish(session), 0);
    assert_true(session_shows(session, line) && session_shows(session, ", unseen"));
    assert_true(save_has("days_won"));
}

TEST(a_spree_ends_at_the_third_life_and_a_retry_costs_one)
{
    plant_run(open_ledge(), 0);
    Session *session = go_on("3 lives");
    session_type(session, "\t");
    die(session);
    session_expect(session, "2 lives");
    assert_true(save_has("spree.deaths = 1"));
    assert_false(session_shows(session, "hides this"));
    game_let_run(session);
    game_let_run(session);
    session_type(session, "r");
    session_expect(session, "costs a life");
    game_let_run(session);
    assert_true(session_shows(session, "2 lives"));
    session_type(session, "r");
    session_expect(session, "1 life");
    die(session);
    session_expect(session, "spree is over");
    session_expect(session, " --grade 1  # ended a spree of 0");
    assert_false(save_has("The Job"));
}

TEST(a_hang_up_undoes_nothing_and_a_kill_costs_a_life)
{
    plant_run(open_ledge(), 0);
    Session *session = go_on("3 lives");
    session_expect(session, "0:02");
    kill(session->pty.pid, SIGHUP);
    session_finish(session);
    session = go_on("3 lives");
    session_expect(session, SHOWN_WHEN_PAUSED);
    assert_false(session_shows(session, "0:00.") || session_shows(session, "0:01."));
    kill(session->pty.pid, SIGKILL);
    session_finish(session);
    session = open_heists("Spree");
    session_expect(session, "costs a life");
    choose(session, "Go on");
    session_expect(session, "2 lives");
}

/* It was left just after a jump from the brink, which clears the spikes only if it goes on. */
TEST(a_jump_goes_on_when_the_spree_does_and_giving_up_is_asked_twice)
{
    Run *run = open_ledge();
    while (!run->world->player.at_brink)
        run_step(run, BUTTON_LEFT | BUTTON_CAREFUL);
    run_step(run, BUTTON_LEFT | BUTTON_JUMP);
    plant_run(run, 0);
    Session *session = go_on("3 lives");
    choose(session, "Resume");
    session_expect(session, "0:04");
    assert_true(session_shows(session, "3 lives") && game_player(session).col < 15);
    session_type(session, "pw\r");
    choose(session, "Spree");
    choose(session, "Give it up");
    choose(session, "Yes, give it up");
    session_expect(session, "spree is over");
}

TEST(a_win_leads_by_a_tool_to_a_harder_heist)
{
    plant_run(open_ledge(), 1);
    Session *session = go_on("2 lives");
    session_type(session, "d");
    session_expect(session, "Heists won in this spree: 1. Your best!");
    assert_false(session_shows(session, "Play again"));
    choose(session, "Choose a tool");
    session_expect(session, "Heist 2 is of grade 2. Lives left: 2.");
    const Tool *tool = spree_offer(&(Spree){.seed = 42, .won = 1}, 1);
    choose(session, tool->name);
    session_expect(session, "2 lives");
    assert_true(save_has("best_spree = 1") && save_has("script = kit") && save_has(tool->id));
}

TEST(an_assisted_spree_sets_no_record)
{
    plant_run(open_ledge(), 0);
    scratch_write("config/gulch/config", "no_deaths = true\n");
    Session *session = go_on("3 lives, assist");
    session_type(session, "d");
    session_expect(session, "Heists won in this spree: 1.");
    assert_true(save_has("spree.assisted") && !save_has("best_spree"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(a_seed_is_made_and_played_and_the_making_can_be_left),
        session_test(todays_win_counts_for_the_streak_and_gives_a_line_to_paste),
        session_test(a_spree_ends_at_the_third_life_and_a_retry_costs_one),
        session_test(a_hang_up_undoes_nothing_and_a_kill_costs_a_life),
        session_test(a_jump_goes_on_when_the_spree_does_and_giving_up_is_asked_twice),
        session_test(a_win_leads_by_a_tool_to_a_harder_heist),
        session_test(an_assisted_spree_sets_no_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
