/* The arcade, through a real OpenSSH server. */
#include "terminal/server.h"
#include "visitor.h"

#include <stdio.h>
#include <unistd.h>

static int start_server(void **state)
{
    int failed = scratch_enter(state);
    hall_prepare();
    game_install("installed", YARD);
    assert_true(game_shell("mkdir server && ln -s server/state state && "
                           "echo \"TrustedUserCAKeys $HOME/authority.pub\" >server/extra && "
                           "for key in ann bob authority; do "
                           "ssh-keygen -q -t ed25519 -N '' -f $key; done"));
    server_start("play $HOME/pack --arcade $HOME/server/state", "arcade sshd_config");
    assert_true(game_shell("chmod 600 ann bob authority"));
    hall_use_ssh("server/ssh_config");
    return failed;
}

static int stop_server(void **state)
{
    server_stop();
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
    read_off(ann, "Time       ", time, strlen("0:00.0"));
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

TEST(a_key_is_one_account_with_any_certificate_or_none)
{
    static const char *const TYPES[] = {"ed25519", "ecdsa", "rsa -b 2048"};
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        char *make = string_format("rm -f key* && ssh-keygen -q -N '' -f key -t %s", TYPES[i]);
        char *name = string_format("name player%d", i);
        assert_true(game_shell(make));
        for (int renewal = 0; renewal < 3; renewal++) {
            hall_wrap("", renewal ? "-o CertificateFile=key-cert.pub" : "");
            says(hall_ask("key", name), 0, "You are now"); /* another account could not be */
            assert_true(game_shell("ssh-keygen -q -s authority -I any -n play key.pub"));
        }
        free(name);
        free(make);
    }
    says(hall_shell("grep -c 'Accepted.*-CERT' server/sshd.log"), 0, "6");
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
        {"s/^UsePAM/DenyUsers root pl*\\n&/", "DenyUsers keeps out play"},
        {"s/^UsePAM/DenyGroups play\\n&/", "DenyGroups keeps out play"},
        {"s/^UsePAM/AllowGroups wheel\\n&/", "AllowGroups leaves out play"},
        {"s/^UsePAM/AcceptEnv LD_*\\n&/", "client set LD_*"},
        {"s/PermitTTY yes/&\\nAcceptEnv LANG LD_LIBRARY_PATH/", "client set LD_LIBRARY_PATH"},
        {"s/^UsePAM/AcceptEnv L*\\n&/", "client set L*"},
        {"/AuthorizedKeysCommandUser/d", "write AuthorizedKeysCommandUser play"},
        {"s/CommandUser play/CommandUser nemo/", "'nemo', who is no user"},
        {"s/ %t//", "does not accept every key"},
        {"s/%t %k/%k %t/", "does not accept every key"},
        {"s/^UsePAM/Port 22\\nPort 2222\\n&/; s/^Match.*/& LocalPort 22/; s/^Listen.*//",
         "sshd on port 2222: ForceCommand does not"},
        {"s/^UsePAM/Nonsense/", "cannot learn its settings"},
    };
    static const char *const SOUND[] = {
        "",
        "s/^UsePAM/AcceptEnv LANG LC_* COLORTERM\\nDenyUsers play@203.0.113.*\\n&/",
        "s/^Match/Match LocalPort 2222\\nPermitTTY no\\n&/",
        ("s/^Listen.*/Port 22\\nPort 2222/; "
         "s/^Match.*/Match LocalPort 22\\nDenyUsers play\\n& LocalPort 2222/"),
    };
    assert_int_equal(hall_ask("ann", "name ann"), 0);
    for (int i = 0; i < COUNT_OF(SOUND); i++)
        assert_that(check(SOUND[i]) == 0, "%s", hall_said());
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        assert_int_equal(check(FAULTS[i][0]), 1);
        assert_contains(hall_said(), FAULTS[i][1]);
    }
    assert_true(game_shell("sed 's/:!:/::/' server/passwd >open && cat open >server/passwd"));
    says(check(""), 1, "the password is empty");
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
        server_test(a_key_is_one_account_with_any_certificate_or_none),
        server_test(check_passes_the_manuals_lines_and_finds_each_fault),
    };
    return server_can_run() ? cmocka_run_group_tests(tests, NULL, NULL) : SKIPPED;
}
