/* A campaign from the title to the ending, and what it leaves on disk. */
#include "game.h"

#include "support/command.h"

#include <string.h>

#define WALK "[map]\n\n\n @       $      >\n###################\n"
#define SAVE "data/gulch/progress"

static Session *start(const char *option, const char *value)
{
    game_install("installed", "name = Short Walk\n" WALK);
    scratch_write("installed/levels/campaign", "[One]\nfirst\nsecond\n[Two]\nthird\n");
    scratch_write("installed/levels/second.level", "name = Next Door\n" WALK);
    scratch_write("installed/levels/third.level", "name = Far Away\n" WALK);
    return session_run(WORDS("installed/gulch", option, value), (Setup){0});
}

static void choose(Session *session, const char *shown, const char *keys)
{
    session_expect(session, shown);
    session_type(session, keys);
}

static void win(Session *session, const char *level)
{
    session_until(session, session_shows(session, level) && session_shows(session, " jumps"));
    session_type(session, "d");
    session_expect(session, SHOWN_WHEN_WON);
}

static void quit(Session *session)
{
    session_type(session, "q");
    assert_int_equal(session_finish(session), 0);
}

TEST(levels_lead_on_to_the_ending)
{
    Session *session = start(NULL, NULL);
    choose(session, SHOWN_ON_TITLE, "\r");
    const char *const levels[] = {"1 Short Walk", "2 Next Door", "3 Far Away"};
    for (int i = 0; i < 3; i++) {
        win(session, levels[i]);
        choose(session, "new best!", "\r");
    }
    session_expect(session, "3 of 3 levels, 3 gems");
    quit(session);
}

TEST(the_results_say_how_often_the_player_was_spotted)
{
    scratch_write("eye.lua", "enemy { body = 'fixed', touch = 'none', vision = { angle = 360 } }");
    Session *session =
        game_play("[legend]\ne = eye\n[map]\n\n @   e   >\n##########\n", NULL, (Setup){0});
    session_type(session, "d");
    session_expect(session, "1 time");
    session = game_play(WALK, NULL, (Setup){0});
    session_type(session, "d");
    session_expect(session, "never");
}

static bool shows_two_heads(Session *session)
{
    const char *head = strchr(emulator_text(&session->emulator), '@');
    return head && strchr(head + 1, '@');
}

TEST(a_win_is_kept_with_a_replay_that_comes_back_as_a_ghost)
{
    Session *session = start(NULL, NULL);
    choose(session, SHOWN_ON_TITLE, "s\rss\r"); /* the third is locked, so this wraps round */
    win(session, "1 Short Walk");
    quit(session);
    Outcome verified = GULCH("replay", "--verify", "data/gulch/best/first.replay");
    assert_int_equal(verified.status, 0);
    assert_contains(verified.out, "\"status\":\"won\"");
    outcome_free(&verified);

    session = start(NULL, NULL);
    choose(session, "Continue", "s\r");
    choose(session, "$ 1/1", "w\r");
    session_expect(session, "best 0:");
    session_until(session, shows_two_heads(session));
}

static void expect_progress_without_a_record(Session *session)
{
    win(session, "1 Short Walk");
    session_expect(session, "sets no record");
    quit(session);
    assert_true(
        game_shell("grep -q 'won = true' " SAVE " && test ! -e data/gulch/best/first.replay"));
    assert_true(game_shell("rm -r data"));
}

TEST(slow_or_modded_runs_count_for_progress_only)
{
    Session *session = start("--speed", "90");
    choose(session, SHOWN_ON_TITLE, "\r");
    expect_progress_without_a_record(session);
    session = start("--mods", ".");
    choose(session, SHOWN_ON_TITLE, "\r");
    expect_progress_without_a_record(session);
}

TEST(an_option_is_written_at_once_beside_the_players_own_lines)
{
    scratch_write("config/gulch/config", "# mine\nkey.hop = z\n");
    Session *session = start(NULL, NULL);
    choose(session, SHOWN_ON_TITLE, "ssss\r");
    choose(session, "no deaths", "w\rpwwww\r");
    expect_progress_without_a_record(session);
    char *config = scratch_read("config/gulch/config");
    assert_string_equal(config, "format = 1\n# mine\nkey.hop = z\nno_deaths = true\n");
    free(config);
}

TEST(a_damaged_save_is_announced_and_kept)
{
    scratch_write(SAVE, "format = 1\n[first]\nwon = tr");
    Session *session = start(NULL, NULL);
    choose(session, "damaged", "\r");
    choose(session, SHOWN_ON_TITLE, "\r");
    win(session, "1 Short Walk");
    quit(session);
    assert_true(game_shell("grep -q 'won = tr$' " SAVE ".damaged-1"));
}

TEST(without_a_writable_home_the_game_plays_on)
{
    scratch_write("data", "a file, where the folder should be");
    Session *session = start(NULL, NULL);
    choose(session, SHOWN_ON_TITLE, "\r");
    choose(session, " jumps", "d");
    choose(session, "Go on", "\r");
    choose(session, SHOWN_WHEN_WON, "\r");
    session_expect(session, "2 Next Door");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(levels_lead_on_to_the_ending),
        session_test(the_results_say_how_often_the_player_was_spotted),
        session_test(a_win_is_kept_with_a_replay_that_comes_back_as_a_ghost),
        session_test(slow_or_modded_runs_count_for_progress_only),
        session_test(an_option_is_written_at_once_beside_the_players_own_lines),
        session_test(a_damaged_save_is_announced_and_kept),
        session_test(without_a_writable_home_the_game_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
