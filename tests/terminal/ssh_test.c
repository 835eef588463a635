/* A real OpenSSH server on loopback, set up with the very lines that gulch(6) gives.
 *
 * It needs no privilege and no account: nss_wrapper tells it of a user named play, who is whoever
 * runs it. Root first becomes nobody. */
#include "game.h"

#include "base/memory.h"

#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

/* For the shell. The server need only be unpacked, and must be named by its whole path. */
#define SSHD "\"${SSHD:-/usr/sbin/sshd}\""
#define PRELOAD "LD_PRELOAD=libnss_wrapper.so"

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

enum { NOBODY = 65534 };

static Pty server;
static Buffer server_log;
static char port[8];

static const char *missing_tool(void)
{
    if (!game_shell("test -x " SSHD))
        return "sshd (install openssh-server, or unpack it and name its sshd in $SSHD)";
    if (!game_shell("command -v ssh >/dev/null && command -v ssh-keygen >/dev/null"))
        return "ssh (install openssh-client)";
    if (!game_shell("test -z \"$(" PRELOAD " env true 2>&1)\""))
        return "nss_wrapper (install libnss-wrapper)";
    if (geteuid() == 0 && !game_shell("command -v setpriv >/dev/null"))
        return "setpriv, when run by root (install util-linux)";
    return NULL;
}

static void choose_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(probe, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(probe, (struct sockaddr *)&address, &size), 0);
    snprintf(port, sizeof port, "%d", ntohs(address.sin_port));
    close(probe);
}

/* Only the program's path is changed. */
static void add_manual_line(Buffer *config, const char *line, const char *home)
{
    const char *command = strstr(line, "ForceCommand "), *program = strstr(line, "/gulch ");
    if (command && program) {
        buffer_printf(config, "ForceCommand %s/installed", home);
        line = program;
    }
    for (; *line; line++)
        if (line[0] != '\\' || line[1] != '-')
            buffer_add(config, line, 1);
    buffer_puts(config, "\n");
}

static void add_manual_lines(Buffer *config, const char *home)
{
    char *manual = source_read("man/gulch.6"), *rest;
    char *begin = strstr(manual, ".\\\" sshd_config begin"),
         *end = strstr(manual, ".\\\" sshd_config end");
    assert_that(begin && end > begin, "gulch(6) has no lines for sshd_config");
    *end = '\0';
    for (char *line = strtok_r(begin, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        if (*line != '.')
            add_manual_line(config, line, home);
    free(manual);
}

static void write_server_files(const char *home, unsigned user, unsigned group)
{
    Buffer text = {0};
    buffer_printf(&text,
                  "ListenAddress 127.0.0.1:%s\nHostKey %s/host_key\nPidFile none\nUsePAM no\n"
                  "AuthorizedKeysFile none\nStrictModes no\n",
                  port, home);
    add_manual_lines(&text, home);
    scratch_write("sshd_config", text.data);
    buffer_clear(&text);
    buffer_printf(&text, "play::%u:%u::%s/play:/bin/sh\n", user, group, home);
    scratch_write("passwd", text.data);
    buffer_clear(&text);
    buffer_printf(&text, "play:x:%u:\n", group);
    scratch_write("group", text.data);
    buffer_free(&text);
    assert_true(game_shell("mkdir play && ssh-keygen -q -t ed25519 -N '' -f host_key && "
                           "echo \"gulch $(cat host_key.pub)\" >known_hosts"));
}

static void await_server(void)
{
    for (Millis end = clock_now() + 60000; !strstr(buffer_text(&server_log), "Server listening");) {
        char bytes[512];
        bool over = pty_has_ended(&server) || clock_now() > end;
        poll(&(struct pollfd){.fd = server.master, .events = POLLIN}, 1, 50);
        ssize_t length = read(server.master, bytes, sizeof bytes);
        if (length > 0)
            buffer_add(&server_log, bytes, (size_t)length);
        else
            assert_that(!over, "sshd did not start: %s", buffer_text(&server_log));
    }
}

static void start_server(void)
{
    bool root = geteuid() == 0;
    choose_port();
    game_install("installed", LEVEL);
    write_server_files(getenv("HOME"), root ? NOBODY : geteuid(), root ? NOBODY : getegid());
    assert_true(!root || game_shell("chown -R 65534:65534 ."));
    char *line = string_format("exec %s env " PRELOAD " NSS_WRAPPER_PASSWD=\"$HOME/passwd\" "
                               "NSS_WRAPPER_GROUP=\"$HOME/group\" " SSHD " -D -e -f sshd_config",
                               root ? "setpriv --reuid=65534 --regid=65534 --clear-groups" : "");
    server = pty_spawn(WORDS("sh", "-c", line), NULL, 80, 24);
    free(line);
    await_server();
}

static int stop_server(void **state)
{
    if (server.master)
        pty_close(&server);
    server = (Pty){0};
    buffer_free(&server_log);
    return session_leave(state);
}

static Session *connect_with(const char *options, const char *command, Setup setup)
{
    start_server();
    char *line = string_format(
        "exec ssh -F none -e none -p %s -o BatchMode=yes -o IdentityAgent=none "
        "-o IdentityFile=none -o HostKeyAlias=gulch -o UserKnownHostsFile=known_hosts "
        "%s play@127.0.0.1 %s",
        port, options, command);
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
    assert_true(game_shell("test -z \"$(ls -A play)\""));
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

#define server_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, stop_server)

int main(void)
{
    const struct CMUnitTest tests[] = {
        server_test(a_guest_plays_a_level_to_its_exit),
        server_test(key_releases_cross_the_wire),
        server_test(a_connection_without_a_terminal_is_told_the_cure),
        server_test(forwarding_is_refused),
    };
    const char *missing = missing_tool();
    if (missing) {
        printf("this test needs %s\n", missing);
        return SKIPPED;
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
