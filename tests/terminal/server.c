#include "server.h"

#include "base/file.h"
#include "game.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static const struct {
    const char *test, *tool;
} NEEDS[] = {
    {"test -x \"${SSHD:-/usr/sbin/sshd}\"",
     "sshd (install openssh-server, or unpack it and name its sshd in $SSHD)"},
    {"command -v ssh >/dev/null && command -v ssh-keygen >/dev/null",
     "ssh (install openssh-client)"},
    {"test -z \"$(LD_PRELOAD='libnss_wrapper.so libpam_wrapper.so' env true 2>&1)\"",
     "nss_wrapper and pam_wrapper (install libnss-wrapper and libpam-wrapper)"},
    {"test \"$(id -u)\" != 0 || command -v setpriv >/dev/null",
     "setpriv, when run by root (install util-linux)"},
};

static Pty server;

bool server_can_run(void)
{
    for (int i = 0; i < COUNT_OF(NEEDS); i++) {
        if (!game_shell(NEEDS[i].test)) {
            printf("this test needs %s\n", NEEDS[i].tool);
            return false;
        }
    }
    return true;
}

void server_start(const char *arguments, const char *block)
{
    assert_true(game_shell("mkdir -p server && chmod -R a+rX ."));
    char *line =
        string_format("exec sh \"$GULCH_SOURCE/tests/arcade/private_sshd.sh\" "
                      "\"$GULCH_SOURCE/man/gulch.6\" server \"$HOME/installed/gulch %s\" '%s'",
                      arguments, block);
    server = pty_spawn(WORDS("sh", "-c", line), NULL, 80, 24);
    free(line);
    for (int naps = 0; !path_exists("server/ssh_config"); naps++, usleep(10000))
        assert_that(naps < 6000 && !pty_has_ended(&server), "sshd did not start");
}

void server_stop(void)
{
    if (!server.master)
        return;
    if (!pty_has_ended(&server))
        kill(server.pid, SIGTERM);
    while (!pty_has_ended(&server))
        usleep(10000);
    pty_close(&server);
    server = (Pty){0};
}
