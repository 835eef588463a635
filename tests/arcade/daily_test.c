/* The arcade's daily heist: made once, ranked once, and hidden until it is played. */
#include "visitor.h"

#include "arcade/first_try.h"

#include <poll.h>
#include <signal.h>

#define CORRIDOR                                                                                   \
    "name = The Job\n[map]\n"                                                                      \
    "#                                        #\n"                                                 \
    "#                                        #\n"                                                 \
    "#                 @     >                #\n"                                                 \
    "##########################################\n"

static void plant(Database *database, Day day)
{
    Error error;
    database_begin(database, TO_WRITE);
    daily_store(database, day, 7, &(Replay){.level = {"heist", CORRIDOR}});
    assert_that(database_end(database, &error), "%s", error.text);
}

static int open_with_daily(void **state)
{
    int failed = hall_open(state);
    Visit visit;
    visitor_arrive(&visit, NULL);
    plant(visit.database, day_today());
    visit_close(&visit);
    return failed;
}

static int64_t claim_on(Visit *visit, Day day)
{
    visit_begin(visit);
    int64_t id = visit->account.id;
    int64_t claim = first_try_claim(visit->database, day, day_today(), id,
                                    first_try_of(visit->database, day, id));
    assert_true(visit_end(visit, &(Error){0}));
    return claim;
}

static int64_t claim_as(const char *key)
{
    Visit visit;
    visitor_open(&visit, key);
    int64_t claim = claim_on(&visit, day_today());
    visit_close(&visit);
    return claim;
}

/* Stands still for so many seconds first. */
static void finish(const char *key, int64_t claim, int seconds)
{
    Visit visit;
    Replay heist;
    Error error;
    visitor_arrive(&visit, key);
    database_begin(visit.database, TO_READ);
    assert_true(daily_load(visit.database, day_today(), &heist));
    assert_true(database_end(visit.database, &error));
    Run *run = run_start(&heist, NULL, &error);
    while (run->world->status != STATUS_WON)
        run_step(run, run->world->tally.tick < seconds * TICKS_PER_SECOND ? 0 : BUTTON_RIGHT);
    assert_true(visit_enter_daily_win(&visit, run, day_today(), claim, &error));
    run_close(run);
    visit_close(&visit);
}

static void win(const char *key, int seconds)
{
    finish(key, claim_as(key), seconds);
}

static void link_to(const char *key, const char *other)
{
    char *command = visitor_link_command(other);
    says(hall_ask(key, command), 0, "now plays as");
    free(command);
}

static Session *open_page(const char *key)
{
    Session *visitor = hall_enter(key, "");
    hall_choose(visitor, "Heists");
    hall_choose(visitor, "Today's heist");
    return visitor;
}

static Session *begin_first_try(const char *key)
{
    Session *visitor = open_page(key);
    hall_choose(visitor, "Begin your first try");
    hall_expect(visitor, "arrows run");
    return visitor;
}

TEST(only_the_first_try_ranks_and_wins_the_day)
{
    win("bob", 9);
    assert_int_equal(hall_ask("ann", "name ann"), 0);
    Session *ann = begin_first_try("ann");
    game_let_run(ann);
    assert_false(session_shows(ann, "#1 bob"));
    hall_win(ann);
    hall_expect(ann, "Saved. Rank 1 of 2.");
    hall_expect(ann, "Days won: 1. In a row: 1.");
    hall_expect(ann, ", first try: 0:0");
    says(hall_host("top daily"), 0, "2 bob 0:09.");
    char *board = memory_string(hall_said());
    hall_choose(ann, "Play again");
    hall_win(ann);
    hall_expect(ann, "Practice: not ranked.");
    says(hall_ask(NULL, "top daily"), 0, board);
    free(board);
    visitor_expect_board("top daily unseen", "1 ann 2 bob ");
    visitor_expect_board("top", "");
    says(hall_ask(NULL, "versions"), 0, "no earlier boards");
}

TEST(runs_and_players_are_hidden_until_the_first_try_is_over)
{
    win("bob", 1);
    assert_int_equal(hall_ask("cat", "name cat"), 0);
    Session *cat = begin_first_try("cat"), *ann = open_page("ann");
    hall_expect(ann, "1  bob");
    session_type(ann, "s\r");
    hall_expect(ann, "hidden until you have played it");
    hall_expect(hall_enter("ann", "watch cat"), "hidden until you have played it");
    hall_expect(hall_enter("bob", "watch cat"), "The Job");
    says(hall_ask(NULL, "replay daily 1"), 1, "hidden until");
    session_type(ann, "w\r");
    hall_expect(ann, "arrows run");
    game_let_run(ann);
    assert_false(session_shows(ann, "cat") || session_shows(ann, "bob"));
    says(hall_ask("ann", "replay daily 1"), 1, "hidden until");
    session_type(ann, "p");
    hall_choose(ann, "Restart the level");
    hall_until(ann, session_shows(ann, "practice") && session_shows(ann, "cat"));
    assert_int_equal(hall_ask("ann", "replay daily 1"), 0);
    scratch_write("run.replay", hall_said());
    says(hall_shell("\"$GULCH\" replay --verify run.replay"), 0, "\"won\"");
    hall_win(ann);
    visitor_expect_board("top daily", "1 bob ");
    hall_leave(cat);
}

TEST(a_dropped_link_goes_on_where_it_was_and_a_kill_ends_the_try)
{
    assert_int_equal(hall_ask("ann", "name ann"), 0);
    Session *first = begin_first_try("ann");
    hall_expect(first, "0:02");
    Session *second = open_page("ann");
    hall_choose(second, "Take over your first try");
    hall_expect(second, SHOWN_WHEN_PAUSED);
    assert_int_equal(session_finish(first), 128 + SIGHUP);
    hall_choose(second, "Resume");
    hall_win(second);
    says(hall_ask(NULL, "top daily"), 0, "1 ann ");
    assert_null(strstr(hall_said(), " 0:00."));
    assert_null(strstr(hall_said(), " 0:01."));

    Session *bob = begin_first_try("bob");
    kill(bob->pty.pid, SIGKILL);
    session_finish(bob);
    bob = open_page("bob");
    hall_choose(bob, "Take over your first try");
    hall_win(bob);
    hall_expect(bob, "Practice: not ranked.");
    visitor_expect_board("top daily", "1 ann ");
}

TEST(a_first_try_outwaits_a_busy_database)
{
    Session *ann = open_page("ann");
    hall_expect(ann, "Begin your first try");
    Visit other;
    visitor_open(&other, "bob");
    visit_begin(&other);
    session_type(ann, "\r");
    poll(NULL, 0, 400); /* in real time, which is how a lock is waited for */
    assert_true(visit_end(&other, &(Error){0}));
    visit_close(&other);
    hall_expect(ann, "arrows run");
}

TEST(leaving_counts_as_a_pause)
{
    Session *ann = begin_first_try("ann");
    game_let_run(ann);
    session_type(ann, "\003");
    assert_int_equal(session_finish(ann), 0);
    assert_int_equal(visitor_query("SELECT pauses FROM first_tries"), 1);
    says(hall_ask("ann", "replay daily 1"), 1, "hidden until");
    visitor_query("UPDATE first_tries SET pauses = 5");
    ann = open_page("ann");
    hall_choose(ann, "Go on with your first try");
    hall_expect(ann, "One more pause");
    session_type(ann, "\003");
    assert_int_equal(session_finish(ann), 0);
    hall_expect(open_page("ann"), "Practise");
}

TEST(linking_keeps_the_earlier_try)
{
    win("scout", 5);
    win("ann", 1);
    link_to("scout", "ann");
    says(hall_ask(NULL, "top daily"), 0, "1 ann 0:05.");
    says(hall_ask(NULL, "top daily unseen"), 0, "1 ann 0:05.");

    assert_true(claim_as("peek"));
    int64_t claim = claim_as("bob");
    link_to("bob", "peek");
    finish("bob", claim, 1);
    assert_false(claim_as("bob"));

    win("old", 7);
    assert_int_equal(hall_ask("cat", "name cat"), 0);
    link_to("old", "cat");
    assert_false(claim_as("cat"));
    visitor_expect_board("top daily", "1 ann 2 cat ");
}

TEST(linking_keeps_days_and_sprees)
{
    static const char *const KEYS[] = {"ann", "bob"};
    Visit visit;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        visitor_open(&visit, KEYS[i]);
        Progress *progress = progress_open_store(visit_store(&visit), (Reporter){0});
        progress_add_heists(progress, &(HeistLog){{&(Day){100 + i}, 1},
                                                  .best_spree = 9 - 5 * i,
                                                  .spree = {1 + 7 * i, .won = 2, .deaths = 3 * i}});
        progress_close(progress);
        visit_close(&visit);
    }
    link_to("ann", "bob");
    visitor_query("UPDATE players SET last_visit = 0");
    visitor_open(&visit, "cat");
    assert_true(visit_sign_in(&visit, &(Error){0}));
    visit_close(&visit);
    visitor_arrive(&visit, "bob");
    Progress *progress = progress_open_store(visit_store(&visit), (Reporter){0});
    const HeistLog *log = &progress_records(progress)->heists;
    assert_int_equal(heist_log_streak(log, 101), 2);
    assert_int_equal(log->best_spree, 9);
    assert_true(spree_is_under_way(&log->spree));
    progress_close(progress);
    visit_close(&visit);
}

TEST(a_deleted_player_gets_no_second_try_and_the_mark_goes_with_the_day)
{
    win("ann", 1);
    assert_int_equal(hall_ask("bob", "name bob"), 0);
    says(hall_host("delete ann"), 0, "deleted");
    says(hall_host("delete bob"), 0, "deleted");
    visitor_expect_board("top daily", "");
    assert_int_equal(visitor_query("SELECT count(*) FROM first_tries"), 0);
    assert_false(claim_as("ann"));
    assert_true(claim_as("bob"));
    Visit visit;
    visitor_open(&visit, "cat");
    plant(visit.database, day_today() - 1);
    assert_int_equal(visitor_query("UPDATE key_marks SET day = day - 1 RETURNING 1"), 1);
    assert_true(visit_sign_in(&visit, &(Error){0}));
    visit_close(&visit);
    assert_int_equal(visitor_query("SELECT count(*) FROM key_marks"), 0);
}

TEST(the_host_hides_backs_up_and_restores_it)
{
    win("bot", 0);
    win("ann", 1);
    assert_int_equal(hall_host("backup copy"), 0);
    says(hall_host("hide daily 1"), 0, "by bot");
    visitor_expect_board("top daily unseen", "1 ann ");
    assert_false(claim_as("bot"));
    int64_t claim = claim_as("bob");
    says(hall_host("restore copy"), 0, "restored");
    finish("bob", claim, 2);
    visitor_expect_board("top daily", "1 bot 2 ann ");
    assert_false(claim_as("ann"));
    says(hall_host("top daily@2026-02-30"), 1, "no day");
}

TEST(an_earlier_day_is_practice)
{
    Visit visit;
    visitor_open(&visit, "ann");
    plant(visit.database, day_today() - 3);
    visit_close(&visit);
    Session *ann = hall_enter("ann", "");
    hall_choose(ann, "Heists");
    hall_choose(ann, "Earlier days");
    hall_choose(ann, day_text(day_today() - 3).text);
    hall_choose(ann, "Practise");
    hall_win(ann);
    hall_expect(ann, "Practice: not ranked.");
    assert_false(session_shows(ann, "Days won"));
    assert_int_equal(visitor_query("SELECT count(*) FROM runs"), 0);
    assert_true(claim_as("ann"));
}

TEST(the_stored_database_gains_the_tables)
{
    assert_true(game_shell("rm -r pack && cp -RL \"$GULCH_SOURCE\"/tests/formats/arcade-1/* . && "
                           "chmod -R u+w ."));
    Visit visit;
    visitor_arrive(&visit, "ann");
    plant(visit.database, day_today());
    visit_close(&visit);
    win("ann", 1);
    visitor_expect_board("top daily", "1 ann ");
    visitor_expect_board("top", "1 ann 2 keyless ");
}

#define daily_test(test) cmocka_unit_test_setup_teardown(test, open_with_daily, hall_close)

int main(void)
{
    const struct CMUnitTest tests[] = {
        daily_test(only_the_first_try_ranks_and_wins_the_day),
        daily_test(runs_and_players_are_hidden_until_the_first_try_is_over),
        daily_test(a_dropped_link_goes_on_where_it_was_and_a_kill_ends_the_try),
        daily_test(a_first_try_outwaits_a_busy_database),
        daily_test(leaving_counts_as_a_pause),
        daily_test(linking_keeps_the_earlier_try),
        hall_test(linking_keeps_days_and_sprees),
        daily_test(a_deleted_player_gets_no_second_try_and_the_mark_goes_with_the_day),
        daily_test(the_host_hides_backs_up_and_restores_it),
        daily_test(an_earlier_day_is_practice),
        hall_test(the_stored_database_gains_the_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
