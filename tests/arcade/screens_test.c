/* What visitors see of the arcade and of each other. */
#include "visitor.h"

#include <stdio.h>

static Session *start_playing(const char *name)
{
    char command[32];
    snprintf(command, sizeof command, "name %s", name);
    assert_int_equal(hall_ask(name, command), 0);
    Session *visitor = hall_enter(name, "");
    hall_choose(visitor, "Levels");
    hall_choose(visitor, "dash");
    hall_expect(visitor, "arrows run");
    return visitor;
}

TEST(a_run_on_the_board_is_a_ghost_and_can_be_watched_and_raced)
{
    Session *ann = start_playing("ann");
    hall_win(ann);
    hall_expect(ann, "Saved. Rank 1 of 1. Unseen, 1 of 1.");
    hall_leave(ann);
    Session *bob = hall_enter("bob", "");
    hall_expect(bob, "This key is new here");
    hall_choose(bob, "Boards");
    hall_expect(bob, "1 won");
    session_type(bob, "du");
    hall_until(bob, session_shows(bob, "dash, unseen runs") && session_shows(bob, "1  ann"));
    session_type(bob, "\r");
    hall_expect(bob, "ends 0:0");
    session_type(bob, "q");
    hall_expect(bob, "r races");
    session_type(bob, "r");
    hall_expect(bob, "#1 ann");
}

TEST(the_ghost_is_the_run_one_rank_above)
{
    static const char *const NAMES[] = {"ann", "bob", "cat"};
    Session *visitors[COUNT_OF(NAMES)];
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        visitors[i] = start_playing(NAMES[i]);
    /* The last to begin is the first to finish. */
    for (int i = COUNT_OF(NAMES) - 1; i >= 0; i--) {
        game_let_run(visitors[i]);
        session_type(visitors[i], "d");
        hall_carry();
    }
    hall_choose(visitors[0], "Play again");
    hall_expect(visitors[0], "#2 bob");
    hall_expect(start_playing("dan"), "#3 ann");
}

/* Its terminal's answers come late, as on a poor link. */
static void falter(Session *visitor)
{
    visitor->withholding = true;
    for (Millis end = session_now() + 450; session_now() < end;)
        hall_carry();
    visitor->withholding = false;
    session_watch(visitor, 50);
}

TEST(only_the_nearest_few_are_drawn_and_none_who_opts_out)
{
    static const char *const NEAR[] = {"near1", "near2", "near3"};
    Session *far = start_playing("faraway"), *shy = hall_enter("shy", "");
    session_type(far, "a");
    hall_choose(shy, "Account");
    hall_choose(shy, "Name");
    session_type(shy, "1x\r");
    hall_expect(shy, "cannot be a name");
    session_type(shy, "\177\177shy\r");
    hall_choose(shy, "Be seen playing");
    hall_until(shy, session_shows(shy, " off") && !session_shows(shy, " on  "));
    session_type(shy, "p");
    hall_choose(shy, "Play");
    hall_expect(shy, "faraway");
    assert_int_equal(hall_ask(NULL, "who"), 0);
    assert_string_equal(hall_said(), "faraway dash\n");
    assert_int_equal(hall_ask(NULL, "watch shy"), 1);
    assert_contains(hall_said(), "not playing");
    Session *near = NULL;
    for (int i = 0; i < COUNT_OF(NEAR); i++)
        near = start_playing(NEAR[i]);
    hall_until(shy, session_shows(shy, NEAR[0]) && session_shows(shy, NEAR[1]) &&
                        session_shows(shy, NEAR[2]) && !session_shows(shy, "faraway"));
    assert_false(session_shows(near, "shy"));
    hall_leave(near);
    hall_expect(shy, "faraway");
    for (int round = 0; session_shows(shy, NEAR[0]) && session_shows(shy, NEAR[1]); round++) {
        assert_that(round < 100, "a poor link never cost a ghost");
        falter(shy);
    }
    hall_until(shy, session_shows(shy, "near") && !session_shows(shy, "faraway"));
}

TEST(options_are_kept_and_an_assisted_win_is_on_no_board)
{
    Session *ann = hall_enter("ann", "");
    hall_choose(ann, "Options");
    hall_choose(ann, "Assist: no deaths");
    session_type(ann, "p\003");
    assert_int_equal(session_finish(ann), 0);
    ann = hall_enter("ann", "");
    hall_choose(ann, "Play");
    hall_win(ann);
    hall_expect(ann, "no record (assist)");
    hall_expect(ann, "Saved.");
    assert_int_equal(hall_ask(NULL, "top dash"), 0);
    assert_contains(hall_said(), "No run");
    hall_expect(hall_enter("ann", ""), "Continue");
    assert_true(game_shell("test ! -e config && test ! -e data"));
}

TEST(an_account_keeps_its_medals_its_story_and_its_bonus_level)
{
    scratch_write("pack/campaign",
                  "format = 2\nid = hall\nstory = Once.\nfield\nbonus = dash\ngems = 1\n");
    Session *ann = hall_enter("ann", "");
    hall_choose(ann, "Levels");
    hall_expect(ann, "needs 1 more gem");
    hall_choose(ann, "field");
    hall_expect(ann, "Once.");
    session_type(ann, "x");
    hall_win(ann);
    hall_expect(ann, "open a bonus level: dash.");
    hall_expect(ann, "(*)  star  new!");
    hall_expect(ann, "Saved. Rank 1 of 1.");
    hall_leave(ann);
    ann = hall_enter("ann", "");
    hall_choose(ann, "Levels");
    hall_expect(ann, "* STAR *");
    session_type(ann, "d");
    hall_choose(ann, "This version");
    hall_expect(ann, "ends 0:0");
    session_type(ann, "qp");
    hall_choose(ann, "dash");
    hall_win(ann);
    hall_expect(ann, "Saved. Rank 1 of 1.");
    assert_int_equal(hall_ask(NULL, "top dash"), 0);
    assert_contains(hall_said(), "1 ");
    assert_int_equal(hall_ask(NULL, "top 2"), 1);
}

TEST(a_watcher_follows_a_player_to_the_next_attempt)
{
    Session *ann = start_playing("ann"), *bob = hall_enter(NULL, "");
    hall_choose(bob, "Watch");
    hall_choose(bob, "ann");
    hall_expect(bob, "1 dash");
    session_type(ann, "pw\r"); /* leaves the level */
    hall_expect(bob, "ann is not playing now");
    hall_choose(ann, "field");
    hall_expect(bob, "2 field");
}

TEST(limits_refuse_politely_and_lift_when_someone_leaves)
{
    static const char ADMITTED[] = "connect with ssh -t";
    Session *ann = hall_enter("ann", "");
    hall_expect(ann, SHOWN_ON_TITLE);
    hall_wrap("", "--seats 1");
    says(hall_ask("bob", "play"), 1, "sorry, the arcade is full");
    hall_wrap("", "--per-address 1");
    says(hall_ask("bob", "play"), 1, "too many visits from your address");
    hall_wrap("SSH_CONNECTION='127.0.0.2 1 127.0.0.1 22';", "--per-address 1");
    says(hall_ask("bob", "play"), 1, ADMITTED);
    hall_wrap("", "--seats 1 --per-address 1");
    assert_int_equal(hall_ask("bob", "who"), 0);
    hall_leave(ann);
    says(hall_ask("bob", "play"), 1, ADMITTED);
}

TEST(watchers_leave_seats_for_players)
{
    hall_wrap("", "--seats 3");
    start_playing("ann");
    Session *first = hall_enter(NULL, "watch ann");
    hall_expect(first, "watching ann");
    says(hall_ask(NULL, "watch ann"), 1, "too many are watching");
    Session *second = hall_enter("bob", "");
    hall_choose(second, "Watch");
    hall_choose(second, "ann");
    hall_expect(second, "too many are watching");
    says(hall_ask(NULL, "who"), 0, "ann dash");
    hall_leave(first);
    hall_choose(second, "ann");
    hall_expect(second, "watching ann");
}

static bool is_listed(void)
{
    return hall_ask(NULL, "who") == 0 && *hall_said();
}

TEST(not_being_seen_reaches_a_game_that_is_running_or_paused)
{
    Session *game = start_playing("ann"), *menu = hall_enter("ann", "");
    Session *watcher = hall_enter(NULL, "watch ann");
    hall_expect(watcher, "watching ann");
    hall_choose(menu, "Account");
    hall_choose(menu, "Be seen playing");
    hall_expect(watcher, "ann is not playing now");
    hall_until(game, !is_listed() && game_shell("test -z \"$(find state -name '*.tape')\""));
    hall_choose(menu, "Be seen playing");
    hall_expect(watcher, "watching ann");
    session_type(game, "p");
    hall_expect(game, SHOWN_WHEN_PAUSED);
    hall_choose(menu, "Be seen playing");
    hall_until(game, !is_listed());
}

TEST(a_name_keeps_its_capitals)
{
    Session *visitor = hall_enter("al", "");
    hall_choose(visitor, "Account");
    hall_choose(visitor, "Name");
    session_type(visitor, "Big_\033[97:65;2ul\033[120;65u\033[120;66u\r");
    hall_until(visitor, session_shows(visitor, "Be seen") && session_shows(visitor, "Big_AlXx"));
}

TEST(a_code_that_someone_else_resumed_with_is_listed_and_can_be_revoked)
{
    char *link = visitor_link_command("ann"), *resume = string_format("resume%s", link + 4);
    Session *thief = hall_enter(NULL, resume), *ann = hall_enter("ann", "");
    hall_expect(thief, "resume with is ");
    char *code = string_format("%.14s", strstr(emulator_text(&thief->emulator), "with is ") + 8);
    hall_choose(ann, "Account");
    hall_choose(ann, "Keys and codes");
    hall_expect(ann, "this visit");
    hall_choose(ann, code);
    hall_expect(ann, "Enter again revokes it");
    session_type(ann, "\r");
    assert_int_equal(session_finish(thief), 1);
    assert_true(session_shows(thief, "revoked"));
    hall_until(ann, !session_shows(ann, code));
    session_type(ann, "\r\r");
    hall_expect(ann, "the last way into this account");
    free(resume);
    resume = string_format("resume %s", code);
    says(hall_ask(NULL, resume), 1, "wrong, used or too old");
    free(resume);
    free(code);
    free(link);
}

static void pause_and_resume(Session *visitor, const char *pausing, const char *shown)
{
    session_type(visitor, pausing);
    hall_expect(visitor, shown);
    session_type(visitor, "p");
    hall_until(visitor, !session_shows(visitor, shown) && session_shows(visitor, "arrows run"));
}

TEST(a_run_with_many_pauses_of_the_players_own_is_not_ranked)
{
    Session *ann = start_playing("ann");
    for (int attempt = 0; attempt < 2; attempt++) {
        pause_and_resume(ann, "p", SHOWN_WHEN_PAUSED);
        pause_and_resume(ann, "q", SHOWN_WHEN_PAUSED);
        pause_and_resume(ann, "?", "run left");
        pause_and_resume(ann, "\033[O", SHOWN_WHEN_PAUSED);
        pause_and_resume(ann, "p", "One more pause");
        if (attempt == 0) {
            pause_and_resume(ann, "p", "Too many pauses");
            hall_expect(ann, "not ranked");
        } else {
            ann->withholding = true; /* the link stalls */
            hall_expect(ann, "One more pause");
            ann->withholding = false;
            hall_choose(ann, "Resume");
        }
        hall_win(ann);
        hall_expect(ann, attempt ? "Saved. Rank 1 of 1." : "Saved, but not ranked: 6 pauses.");
        visitor_expect_board("top", attempt ? "1 ann " : "");
        hall_choose(ann, "Play again");
        hall_expect(ann, "arrows run");
    }
}

TEST(an_earlier_board_is_listed_and_its_runs_can_be_watched)
{
    visitor_win("ann", "dash", 1, 0);
    visitor_win("cat", "field", 1, 0);
    assert_true(
        game_shell("sed 's/@  >  /@    >/' pack/dash.level >new && mv new pack/dash.level"));
    Session *bob = hall_enter("bob", "");
    hall_choose(bob, "Boards");
    hall_until(bob, session_shows(bob, "1  cat") && !session_shows(bob, "ann"));
    session_type(bob, "d");
    hall_until(bob, session_shows(bob, "No run") && session_shows(bob, "v: earlier versions"));
    session_type(bob, "v");
    hall_until(bob, session_shows(bob, "dash@1, any run") && session_shows(bob, "1  ann"));
    session_type(bob, "\r");
    hall_expect(bob, "ends 0:01.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        hall_test(a_run_on_the_board_is_a_ghost_and_can_be_watched_and_raced),
        hall_test(the_ghost_is_the_run_one_rank_above),
        hall_test(only_the_nearest_few_are_drawn_and_none_who_opts_out),
        hall_test(options_are_kept_and_an_assisted_win_is_on_no_board),
        hall_test(an_account_keeps_its_medals_its_story_and_its_bonus_level),
        hall_test(a_watcher_follows_a_player_to_the_next_attempt),
        hall_test(limits_refuse_politely_and_lift_when_someone_leaves),
        hall_test(watchers_leave_seats_for_players),
        hall_test(not_being_seen_reaches_a_game_that_is_running_or_paused),
        hall_test(a_name_keeps_its_capitals),
        hall_test(a_code_that_someone_else_resumed_with_is_listed_and_can_be_revoked),
        hall_test(a_run_with_many_pauses_of_the_players_own_is_not_ranked),
        hall_test(an_earlier_board_is_listed_and_its_runs_can_be_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
