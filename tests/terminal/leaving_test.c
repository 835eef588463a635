/* However the game ends or stops, the terminal is left as it was. */
#include "game.h"

#include "base/memory.h"

#include <signal.h>
#include <unistd.h>

/* Answers are always on their way, and the keyboard flags are pushed. */
static const Setup FAR_KITTY = {.kitty = true, .latency = 80};

static Session *start_playing(void)
{
    Session *session = game_play(YARD, NULL, FAR_KITTY);
    session_until(session, session->emulator.pushed[1] == 1 && session->emulator.frames > 3);
    assert_true(session->emulator.alternate);
    assert_false(session->emulator.cursor_visible);
    return session;
}

TEST(quitting_by_key)
{
    const char *const ways[] = {"qq", "\003", "\033[99;5u"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Session *session = start_playing();
        session_type(session, ways[i]);
        assert_int_equal(session_finish(session), 0);
        session_assert_clean(session);
    }
}

TEST(a_signal_still_ends_the_process)
{
    const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGABRT, SIGILL};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Session *session = start_playing();
        kill(session->pty.pid, signals[i]);
        assert_int_equal(session_finish(session), 128 + signals[i]);
        session_assert_restored(session);
        if (signals[i] != SIGHUP)
            session_assert_clean(session);
    }
}

/* A sanitizer turns these into a report and an exit status of its own. */
TEST(a_crash)
{
    const int signals[] = {SIGSEGV, SIGBUS, SIGFPE};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Session *session = start_playing();
        kill(session->pty.pid, signals[i]);
        assert_int_not_equal(session_finish(session), 0);
        session_assert_clean(session);
    }
}

TEST(a_terminal_that_never_answers_can_be_left)
{
    Session *session = game_play(YARD, NULL, (Setup){.mute = true});
    session_type(session, "\003");
    assert_int_equal(session_finish(session), 0);
    session_assert_clean(session);
}

TEST(a_closed_line_ends_the_game_even_without_a_signal)
{
    const char *const scripts[] = {"exec \"$GULCH\" play test.level",
                                   "trap '' HUP; exec \"$GULCH\" play test.level"};
    scratch_write("test.level", YARD);
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        Session *session = session_run(WORDS("sh", "-c", scripts[i]), FAR_KITTY);
        session_expect(session, SHOWN_IN_PLAY);
        session_type(session, "p");
        game_expect_paused(session);
        close(session->pty.master);
        session->pty.master = -1;
        session->setup.mute = true;
        assert_int_equal(session_finish(session), i ? 0 : 128 + SIGHUP);
    }
}

TEST(a_signal_ends_a_game_whose_terminal_has_stopped_reading)
{
    Session *session = start_playing();
    tcflow(session->pty.slave, TCOOFF);
    session_watch(session, 300);
    kill(session->pty.pid, SIGTERM);
    assert_int_equal(session_finish(session), 128 + SIGTERM);
}

static Session *start_as_a_job(void)
{
    Setup setup = FAR_KITTY;
    setup.environment = WORDS("PS1=ready> ");
    scratch_write("test.level", YARD);
    /* A shell that edits lines would hide modes that were left wrong. */
    Session *session = session_run(
        WORDS("sh", "-c",
              "command -v dash >/dev/null && exec dash -i; exec bash --norc --noediting -i"),
        setup);
    session_expect(session, "ready>");
    session_type(session, "echo before; \"$GULCH\" play test.level; echo status $?\n");
    session_until(session, session->emulator.pushed[1] == 1 && session->emulator.frames > 3);
    return session;
}

static void expect_shell(Session *session)
{
    session_expect(session, "status 148");
    session_assert_restored(session);
    session_type(session, "echo $((6 * 7))\n");
    session_expect(session, "42  ");
    assert_true(session_shows(session, "\nbefore"));
    assert_false(session_shows(session, "^["));
}

TEST(ctrl_z_returns_to_the_shell_and_fg_resumes_paused)
{
    Session *session = start_as_a_job();
    session_type(session, "\033[122;5u");
    expect_shell(session);
    session_resize(session, 100, 30);
    session_type(session, "fg; echo ended $?\n");
    game_expect_paused(session);
    session_until(session, emulator_find(&session->emulator, "deaths").col > 70);
    session_type(session, "p");
    session_until(session, session->emulator.pushed[1] == 1);
    session_type(session, "\003");
    session_expect(session, "ended 0");
    session_assert_restored(session);
}

TEST(a_job_that_is_stopped_from_outside_can_be_killed)
{
    Session *session = start_as_a_job();
    pid_t job = tcgetpgrp(session->pty.master);
    assert_true(job > 1 && job != session->pty.pid);
    kill(job, SIGTSTP);
    expect_shell(session);
    kill(job, SIGTERM);
    session_type(session, "fg; echo ended $?\n");
    session_expect(session, "ended 143");
    session_assert_restored(session);
}

TEST(the_game_pauses_after_being_frozen)
{
    Session *session = start_playing();
    kill(session->pty.pid, SIGSTOP);
    kill(session->pty.pid, SIGCONT);
    game_expect_paused(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(quitting_by_key),
        session_test(a_signal_still_ends_the_process),
        session_test(a_crash),
        session_test(a_terminal_that_never_answers_can_be_left),
        session_test(a_closed_line_ends_the_game_even_without_a_signal),
        session_test(a_signal_ends_a_game_whose_terminal_has_stopped_reading),
        session_test(ctrl_z_returns_to_the_shell_and_fg_resumes_paused),
        session_test(a_job_that_is_stopped_from_outside_can_be_killed),
        session_test(the_game_pauses_after_being_frozen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
