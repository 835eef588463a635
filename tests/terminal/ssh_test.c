/* Guests and the editor, through a real OpenSSH server. */
#include "editing.h"
#include "server.h"

#include "base/memory.h"

/* The pit halts a latched run, and a jump from its brink clears it. The guard is on a shelf. */
#define LEVEL                                                                                      \
    "name = Over the Wire\n[legend]\ng = guard vision.range=2\n[map]\n"                            \
    "#                              #     g     #\n"                                               \
    "#                              #############\n"                                               \
    "#                                          #\n"                                               \
    "#                                          #\n"                                               \
    "#  @      $                            >   #\n"                                               \
    "############      ##########################\n"                                               \
    "############^^^^^^##########################\n"                                               \
    "############################################\n"

static int stop_server(void **state)
{
    server_stop();
    return session_leave(state);
}

static Session *connect_with(const char *options, const char *command, Setup setup)
{
    game_install("installed", LEVEL);
    server_start("--guest", "sshd_config");
    char *line = string_format("exec ssh -F server/ssh_config -e none -o BatchMode=yes "
                               "-o IdentityAgent=none -o IdentityFile=none %s arcade %s",
                               options, command);
    Session *session = session_run(WORDS("sh", "-c", line), setup);
    free(line);
    return session;
}

TEST(a_guest_plays_a_level_to_its_exit)
{
    Setup setup = {.environment = WORDS("TERM=xterm-of-the-future")};
    Session *session = connect_with("-t", "touch intruder", setup);
    session_expect(session, SHOWN_ON_TITLE);
    session_type(session, "\r");
    session_expect(session, SHOWN_IN_PLAY);
    session_type(session, "d");
    session_expect(session, "$ 1/1");
    game_let_run(session);
    session_type(session, " ");
    session_expect(session, SHOWN_WHEN_WON);
    session_type(session, "\003");
    assert_int_equal(session_finish(session), 0);
    session_assert_clean(session);
    assert_true(game_shell("test -z \"$(ls -A server/home)\""));
}

TEST(key_releases_cross_the_wire)
{
    Session *session = connect_with("", "", (Setup){.kitty = true});
    session_expect(session, SHOWN_ON_TITLE);
    session_type(session, "\r");
    session_until(session, session_shows(session, SHOWN_IN_PLAY) && session->emulator.pushed[1]);
    /* Held controls do not halt at the brink. */
    session_type(session, "\033[13;1:3u\033[C");
    session_expect(session, "deaths 1");
}

TEST(a_connection_without_a_terminal_is_told_the_cure)
{
    Session *session = connect_with("-T", "", (Setup){.columns = 200});
    assert_int_equal(session_finish(session), 1);
    assert_true(session_shows(session, "connect with ssh -t"));
}

TEST(forwarding_is_refused)
{
    Session *session =
        connect_with("-N -o ExitOnForwardFailure=yes -R 127.0.0.1:0:\"$HOME/nowhere\"", "",
                     (Setup){.columns = 200});
    assert_int_equal(session_finish(session), 255);
    assert_true(session_shows(session, "remote port forwarding failed"));
}

TEST(the_rule_for_pam_admits_no_other_user)
{
    Session *session = connect_with("-l other", "", (Setup){.columns = 200});
    assert_int_equal(session_finish(session), 255);
    assert_true(session_shows(session, "Permission denied"));
}

#define server_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, stop_server)

TEST(the_editor_works_by_keys)
{
    game_install("installed", LEVEL);
    server_start("edit $HOME/server/a.level", "sshd_config");
    Session *session =
        session_run(WORDS("ssh", "-tF", "server/ssh_config", "-o", "BatchMode=yes", "-o",
                          "IdentityAgent=none", "-o", "IdentityFile=none", "arcade"),
                    (Setup){0});
    session_expect(session, SHOWN_IN_EDITOR);
    session_type(session, RIGHT "$" RIGHT "^" UNDO);
    session_expect(session, "winnable");
    session_type(session, SAVE LEAVE);
    assert_int_equal(session_finish(session), 0);
    session_assert_restored(session);
    char *saved = scratch_read("server/a.level");
    assert_contains(saved, "\n  @$   ");
    free(saved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        server_test(a_guest_plays_a_level_to_its_exit),
        server_test(key_releases_cross_the_wire),
        server_test(a_connection_without_a_terminal_is_told_the_cure),
        server_test(forwarding_is_refused),
        server_test(the_rule_for_pam_admits_no_other_user),
        server_test(the_editor_works_by_keys),
    };
    return server_can_run() ? cmocka_run_group_tests(tests, NULL, NULL) : SKIPPED;
}
