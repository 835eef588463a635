/* The arcade through a real OpenSSH server on loopback, with the very lines that gulch(6) gives. */
#include "hall.h"

#include "base/file.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static Pty server;

static const char *missing_tool(void)
{
    if (!game_shell("test -x \"${SSHD:-/usr/sbin/sshd}\""))
        return "sshd (install openssh-server, or unpack it and name its sshd in $SSHD)";
    if (!game_shell("command -v ssh >/dev/null && command -v ssh-keygen >/dev/null"))
        return "ssh (install openssh-client)";
    if (!game_shell(
            "test -z \"$(LD_PRELOAD='libnss_wrapper.so libpam_wrapper.so' env true 2>&1)\""))
        return "nss_wrapper and pam_wrapper (install libnss-wrapper and libpam-wrapper)";
    return NULL;
}

static int start_server(void **state)
{
    int failed = hall_open(state);
    game_install("installed", YARD);
    assert_true(game_shell("mkdir server && ln -s server/state state && chmod -R a+rX . && "
                           "for key in ann bob; do ssh-keygen -q -t ed25519 -N '' -f $key; done"));
    server = pty_spawn(
        WORDS(
            "sh", "-c",
            "exec sh \"$GULCH_SOURCE/tests/arcade/private_sshd.sh\" \"$GULCH_SOURCE/man/gulch.6\" "
            "server \"$HOME/installed/gulch play $HOME/pack --arcade $HOME/server/state\""),
        NULL, 80, 24);
    for (Millis end = clock_now() + 60000; !path_exists("server/ssh_config"); usleep(10000))
        assert_that(clock_now() < end && !pty_has_ended(&server), "sshd did not start");
    hall_use_ssh("server/ssh_config");
    return failed;
}

static int stop_server(void **state)
{
    if (!pty_has_ended(&server))
        kill(server.pid, SIGTERM);
    while (!pty_has_ended(&server))
        usleep(10000);
    pty_close(&server);
    return hall_close(state);
}

static void quit(Session *visitor)
{
    session_type(visitor, "\003");
    assert_int_equal(session_finish(visitor), 0);
}

/* The text that follows `before` on the screen. */
static void read_off(Session *visitor, const char *before, char *text, size_t length)
{
    hall_expect(visitor, before);
    snprintf(text, length + 1, "%s",
             strstr(emulator_text(&visitor->emulator), before) + strlen(before));
}

static void win_together(char *resume)
{
    Session *visitors[] = {hall_enter("ann", ""), hall_enter("bob", ""), hall_enter(NULL, "")};
    for (int i = 0; i < COUNT_OF(visitors); i++) {
        hall_choose(visitors[i], "Play");
        hall_expect(visitors[i], "arrows run");
    }
    for (int i = 0; i < COUNT_OF(visitors); i++)
        session_type(visitors[i], "d");
    for (int i = 0; i < COUNT_OF(visitors); i++) {
        hall_expect(visitors[i], "Saved. Rank");
        quit(visitors[i]);
    }
    read_off(visitors[2], "add: ", resume, strlen("resume ABCD-EFGH-JKLM"));
}

static void watch_a_run(Session *ann, Session *bob)
{
    hall_choose(ann, "Continue");
    hall_expect(ann, "arrows run");
    session_type(ann, "a");
    hall_until(ann, session_shows(ann, "0:01."));
    hall_expect(bob, "1 playing now: ann");
    assert_int_equal(hall_ask("bob", "who"), 0);
    assert_string_equal(hall_said(), "ann field\n");
    Session *watcher = hall_enter("bob", "watch ann");
    hall_expect(watcher, "watching ann");
    session_type(ann, "d");
    hall_expect(ann, SHOWN_WHEN_WON);
    char time[8];
    read_off(ann, "Time     ", time, strlen("0:00.0"));
    hall_until(watcher, session_shows(watcher, time) && session_shows(watcher, "$ 1/1") &&
                            session_shows(watcher, "\\@/"));
}

TEST(three_visitors_play_rank_return_and_watch)
{
    char resume[32];
    assert_int_equal(hall_ask("ann", "name ann"), 0);
    win_together(resume);
    assert_int_equal(hall_ask(NULL, "top dash"), 0);
    assert_contains(hall_said(), " ann 0:0");
    assert_contains(hall_said(), "\n3 ");

    Session *ann = hall_enter("ann", ""), *bob = hall_enter("bob", "");
    Session *keyless = hall_enter(NULL, resume);
    hall_expect(ann, "Welcome back, ann.");
    hall_expect(bob, "Continue");
    hall_expect(keyless, "Continue");
    watch_a_run(ann, bob);

    assert_int_equal(hall_ask("bob", "replay field 1"), 0);
    scratch_write("run.replay", hall_said());
    assert_int_equal(hall_shell("\"$GULCH\" replay --verify run.replay"), 0);
    assert_contains(hall_said(), "\"status\":\"won\"");

    assert_int_equal(hall_host("ban ann"), 0);
    assert_int_not_equal(session_finish(ann), 0);
    assert_int_equal(hall_ask("ann", "top"), 1);
    assert_contains(hall_said(), "banned");
    assert_int_equal(hall_ask("bob", "touch intruder"), 2);
    assert_true(game_shell("test -z \"$(ls -A server/home)\""));
}

/* With the server's view of the users. Root's sshd would want a folder in /run. */
static int check(const char *edit)
{
    char *line = string_format(
        "sed '%s' server/sshd_config >edited && chmod a+r edited && "
        "%s env LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD=server/passwd "
        "NSS_WRAPPER_GROUP=server/group ASAN_OPTIONS=verify_asan_link_order=0 NSS_WRAPPER_DISABLE_DEEPBIND=1 "
        "installed/gulch host state check play edited",
        edit, geteuid() ? "" : "setpriv --reuid=65534 --regid=65534 --clear-groups");
    int status = hall_shell(line);
    free(line);
    return status;
}

TEST(check_passes_the_manuals_lines_and_finds_each_fault)
{
    static const char *const FAULTS[][2] = {
        {"/ExposeAuthInfo/d", "write ExposeAuthInfo yes"},
        {"/UsePAM/d", "without a key are refused"},
        {"s/PasswordAuthentication no/PasswordAuthentication yes/", "not told apart"},
        {"/DisableForwarding/d", "more than play"},
        {"s,/bin/echo,/nowhere,", "not root's alone"},
        {"s,server/state,server/home,", "does not start this arcade"},
        {"s,installed/gulch,nowhere,", "cannot be run"},
        {"s/^Match/Match all\\nPermitTTY no\\n&/; /PermitTTY yes/d", "nobody can play"},
        {"s/^UsePAM/AllowUsers admin\\n&/", "AllowUsers leaves out play"},
        {"s/^UsePAM/AcceptEnv LD_*\\n&/", "client set LD_PRELOAD"},
        {"s/^UsePAM/Nonsense/", "cannot learn its settings"},
    };
    assert_int_equal(hall_ask("ann", "name ann"), 0);
    assert_that(check("") == 0, "%s", hall_said());
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        assert_int_equal(check(FAULTS[i][0]), 1);
        assert_contains(hall_said(), FAULTS[i][1]);
    }
    assert_true(game_shell("chmod o+r state/arcade.db && echo nonsense >state/arcade.db"));
    assert_int_equal(check(""), 1);
    assert_contains(hall_said(), "chmod o-rwx");
    assert_contains(hall_said(), "not a database");
}

#define server_test(test) cmocka_unit_test_setup_teardown(test, start_server, stop_server)

int main(void)
{
    const struct CMUnitTest tests[] = {
        server_test(three_visitors_play_rank_return_and_watch),
        server_test(check_passes_the_manuals_lines_and_finds_each_fault),
    };
    const char *missing = missing_tool();
    if (missing) {
        printf("this test needs %s\n", missing);
        return SKIPPED;
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
