/* What --guest takes away, and what it opens. */
#include "game.h"

#include <unistd.h>

#define SHORT_WALK "name = Short Walk\n[map]\n\n\n @   >\n########\n"

static Session *start(const char *const *options)
{
    game_install("installed", SHORT_WALK);
    scratch_write("installed/levels/campaign", "first\nyard\nthird\n");
    scratch_write("installed/levels/third.level", "name = Far Away\n" YARD_MAP);
    Session *session =
        session_run(WORDS("installed/gulch", options[0], options[1], options[2]), (Setup){0});
    session_expect(session, SHOWN_ON_TITLE);
    return session;
}

static Session *start_as_guest(void)
{
    return start(WORDS("--guest", NULL, NULL));
}

static void win_and_leave(Session *session)
{
    session_type(session, "\r");
    session_expect(session, SHOWN_IN_PLAY);
    session_type(session, "d");
    session_expect(session, SHOWN_WHEN_WON);
    session_type(session, "\003");
    assert_int_equal(session_finish(session), 0);
}

TEST(a_guest_neither_reads_nor_writes_the_players_files)
{
    scratch_write("config/gulch/config", "key.left = d\nnonsense\n");
    win_and_leave(start_as_guest());
    assert_true(game_shell("test ! -e data"));
    assert_true(game_shell("rm -r config"));
    win_and_leave(start(WORDS(NULL, NULL, NULL)));
    assert_true(game_shell("test -s data/gulch/progress"));
}

TEST(every_level_is_open)
{
    Session *session = start_as_guest();
    session_type(session, "s\rss\r");
    session_until(session,
                  session_shows(session, "3 Far Away") && session_shows(session, SHOWN_IN_PLAY));
}

TEST(there_is_no_ctrl_z_and_no_debugger)
{
    Session *session = start_as_guest();
    session_type(session, "\r");
    session_expect(session, SHOWN_IN_PLAY);
    session_type(session, "\032\t[");
    game_let_run(session);
    game_let_run(session);
    assert_false(session_shows(session, SHOWN_WHEN_PAUSED));
    assert_false(session_shows(session, "tick "));
}

TEST(an_idle_guest_is_shown_out_from_a_menu_or_from_play)
{
    const char *const keys[] = {"", "\r"};
    for (int i = 0; i < 2; i++) {
        Session *session = start(WORDS("--guest", "--idle", "2"));
        session_type(session, keys[i]);
        assert_int_equal(session_finish(session), 0);
        assert_true(session_shows(session, "goodbye"));
        session_assert_clean(session);
    }
}

TEST(a_visit_ends_politely_however_busy_the_guest_is)
{
    Session *session = start(WORDS("--guest", "--visit", "2"));
    session_until(session,
                  write(session->pty.master, "s", 1) == 1 && session_shows(session, "time is up"));
    assert_int_equal(session_finish(session), 0);
    assert_true(session_shows(session, "thank you for playing"));
    session_assert_restored(session);
}

TEST(a_guest_who_has_stopped_reading_is_shown_out_too)
{
    const char *const limits[] = {"--idle", "--visit"};
    for (int i = 0; i < 2; i++) {
        Session *session = start(WORDS("--guest", limits[i], "2"));
        tcflow(session->pty.slave, TCOOFF);
        session_type(session, "\r");
        assert_int_equal(session_finish(session), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(a_guest_neither_reads_nor_writes_the_players_files),
        session_test(every_level_is_open),
        session_test(there_is_no_ctrl_z_and_no_debugger),
        session_test(an_idle_guest_is_shown_out_from_a_menu_or_from_play),
        session_test(a_visit_ends_politely_however_busy_the_guest_is),
        session_test(a_guest_who_has_stopped_reading_is_shown_out_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
