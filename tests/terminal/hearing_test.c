/* Long work, a lock that is held and a line that is full leave the game able to hear. */
#include "game.h"

#include "base/file.h"
#include "base/memory.h"
#include "data/lock.h"
#include "support/command.h"

#include <signal.h>
#include <unistd.h>

#define CONFIG "config/gulch/config"
#define SAVE "data/gulch/progress"
#define BUSY_YARD "[legend]\ne = busy\n[map]\n\n @    eeeeeeee\n################\n"
#define BUSY_SCRIPT                                                                                \
    "enemy { touch = 'none' }\nstate 'a' { tick = function() for _ = 1, 20000 do end end }\n"

/* Its end is further off than any test would wait. */
static Session *seek_to_the_end_of_a_long_replay(void)
{
    scratch_write("busy.lua", BUSY_SCRIPT);
    scratch_write("test.level", BUSY_YARD);
    Outcome outcome = GULCH("sim", "test.level", "--ticks", "1", "--record", "long.replay");
    assert_int_equal(outcome.status, 0);
    outcome_free(&outcome);
    assert_true(game_shell("sed 's/^end$/10000000\\\n&/' long.replay >new && mv new long.replay"));
    Session *session = session_gulch(WORDS("replay", "long.replay"), (Setup){0});
    session_expect(session, "speed 100%");
    session_type(session, "\033[F");
    session_expect(session, "Seeking: 0%");
    return session;
}

TEST(a_long_seek_can_be_stopped_turned_or_left)
{
    Session *session = seek_to_the_end_of_a_long_replay();
    session_type(session, " ");
    session_expect(session, "space plays");
    session_type(session, "\033[F");
    session_expect(session, "Seeking");
    session_type(session, "\033[H");
    session_until(session, session_shows(session, "0:00.0") && !session_shows(session, "Seeking"));
    session_type(session, "\033[F\003");
    assert_int_equal(session_finish(session), 0);

    session = seek_to_the_end_of_a_long_replay();
    kill(session->pty.pid, SIGTERM);
    assert_int_equal(session_finish(session), 128 + SIGTERM);
}

TEST(the_debugger_shows_a_long_journey_and_can_be_left)
{
    scratch_write("busy.lua", BUSY_SCRIPT);
    Session *session = game_play(BUSY_YARD, WORDS("--debug"), (Setup){0});
    for (int i = 0; i < 100; i++)
        session_type(session, "+");
    session_expect(session, "Seeking");
    session_type(session, "q");
    session_expect(session, SHOWN_WHEN_PAUSED);
    session_type(session, "q");
    assert_int_equal(session_finish(session), 0);
}

static Lock hold(const char *path)
{
    Lock lock;
    Error error;
    assert_true(lock_take(&lock, path, &error));
    return lock;
}

static Session *change_the_camera_behind_a_lock(void)
{
    Session *session = game_play(YARD, NULL, (Setup){.columns = 300});
    session_type(session, "pww\rsa");
    session_expect(session, "config.lock");
    session_type(session, "\r");
    session_expect(session, "page");
    return session;
}

TEST(a_setting_is_written_once_its_lock_is_free)
{
    const char *const next_keys[] = {"p", "\003"};
    for (int i = 0; i < COUNT_OF(next_keys); i++) {
        Lock lock = hold(CONFIG);
        Session *session = change_the_camera_behind_a_lock();
        assert_false(path_exists(CONFIG));
        lock_release(lock);
        session_type(session, next_keys[i]);
        session_until(session, path_exists(CONFIG));
        assert_true(game_shell("grep -q 'camera = page' " CONFIG " && rm " CONFIG));
    }
}

TEST(a_setting_that_was_never_written_is_handed_to_the_player)
{
    Lock lock = hold(CONFIG);
    Session *session = change_the_camera_behind_a_lock();
    kill(session->pty.pid, SIGTERM);
    assert_int_equal(session_finish(session), 128 + SIGTERM);
    assert_true(session_shows(session, "write camera = page there"));
    lock_release(lock);
}

static Session *win_behind_a_lock(void)
{
    Session *session = game_play("[map]\n\n @   >\n########\n", NULL, (Setup){.columns = 300});
    session_type(session, "d");
    session_expect(session, "progress.lock");
    session_type(session, "\r");
    session_expect(session, SHOWN_WHEN_WON);
    return session;
}

TEST(a_win_is_written_once_its_lock_is_free)
{
    Lock lock = hold(SAVE);
    Session *session = win_behind_a_lock();
    assert_false(path_exists(SAVE));
    lock_release(lock);
    session_type(session, "\rd");
    session_until(session, path_exists(SAVE));
}

static void stop_reading(Session *session)
{
    tcflow(session->pty.slave, TCOOFF);
    session_watch(session, 300);
}

TEST(ctrl_c_ends_a_game_whose_terminal_has_stopped_reading)
{
    Session *session = game_play(YARD, NULL, (Setup){0});
    stop_reading(session);
    session_type(session, "\003");
    assert_int_equal(session_finish(session), 0);
}

TEST(a_line_that_was_full_for_long_comes_back_to_a_paused_game)
{
    Session *session = game_play(YARD, NULL, (Setup){.mute = true});
    stop_reading(session);
    session_watch(session, 3000);
    tcflow(session->pty.slave, TCOON);
    game_expect_paused(session);
    session_type(session, "q");
    assert_int_equal(session_finish(session), 0);
    session_assert_clean(session);
}

TEST(no_key_of_a_flood_is_lost)
{
    enum { TURNS = 5 * 4000 + 2 }; /* of a menu of five */
    Session *session = game_play(YARD, NULL, (Setup){.mute = true});
    session_type(session, "p");
    for (int i = 0; i < TURNS; i++)
        session_until(session, write(session->pty.master, "s", 1) == 1);
    session_until(session, write(session->pty.master, "\r", 1) == 1);
    session_expect(session, "Reach the door");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(a_long_seek_can_be_stopped_turned_or_left),
        session_test(the_debugger_shows_a_long_journey_and_can_be_left),
        session_test(a_setting_is_written_once_its_lock_is_free),
        session_test(a_setting_that_was_never_written_is_handed_to_the_player),
        session_test(a_win_is_written_once_its_lock_is_free),
        session_test(ctrl_c_ends_a_game_whose_terminal_has_stopped_reading),
        session_test(a_line_that_was_full_for_long_comes_back_to_a_paused_game),
        session_test(no_key_of_a_flood_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
