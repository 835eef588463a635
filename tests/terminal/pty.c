#include "pty.h"

#include "base/buffer.h"
#include "base/memory.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void apply_environment(const char *const *settings)
{
    for (; settings && *settings; settings++) {
        char *name = memory_string(*settings), *equals = strchr(name, '=');
        if (equals) {
            *equals = '\0';
            setenv(name, equals + 1, 1);
        } else {
            unsetenv(name);
        }
        free(name);
    }
}

static _Noreturn void become(const char *const *command, const char *const *environment, int slave)
{
    static const char *const USUAL[] = {
        "TERM=xterm-256color", "LC_ALL=C", "NO_COLOR", "TMUX", "STY",
        "SSH_CONNECTION",      "ENV",      NULL};
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int standard = 0; standard <= STDERR_FILENO; standard++)
        dup2(slave, standard);
    /* Whatever started the tests may have been told to ignore some. */
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    apply_environment(USUAL);
    apply_environment(environment);
    execvp(command[0], (char *const *)command);
    perror(command[0]);
    _exit(127);
}

static int must(int result, const char *what)
{
    if (result < 0) {
        perror(what);
        abort();
    }
    return result;
}

Pty pty_spawn(const char *const *command, const char *const *environment, int columns, int rows)
{
    Pty pty = {.master = must(posix_openpt(O_RDWR | O_NOCTTY), "posix_openpt")};
    must(grantpt(pty.master), "grantpt");
    must(unlockpt(pty.master), "unlockpt");
    pty.slave = must(open(ptsname(pty.master), O_RDWR | O_NOCTTY | O_CLOEXEC), "open");
    fcntl(pty.master, F_SETFD, FD_CLOEXEC);
    fcntl(pty.master, F_SETFL, O_NONBLOCK);
    tcgetattr(pty.slave, &pty.modes_before);
    pty_resize(&pty, columns, rows);
    pty.pid = must(fork(), "fork");
    if (!pty.pid)
        become(command, environment, pty.slave);
    return pty;
}

void pty_resize(const Pty *pty, int columns, int rows)
{
    struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};
    ioctl(pty->master, TIOCSWINSZ, &size);
}

bool pty_has_ended(Pty *pty)
{
    if (pty->pid && waitpid(pty->pid, &pty->status, WNOHANG) == pty->pid)
        pty->pid = 0;
    return !pty->pid;
}

void pty_close(Pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    close(pty->slave);
    if (pty->pid) {
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, &pty->status, 0);
    }
}

long pty_status_field(const Pty *pty, const char *name)
{
    char *path = string_format("/proc/%d/status", (int)pty->pid), line[256];
    FILE *file = fopen(path, "r");
    free(path);
    if (!file)
        return -1;
    long value = -1;
    while (fgets(line, sizeof line, file))
        if (strncmp(line, name, strlen(name)) == 0)
            value = strtol(line + strlen(name) + 1, NULL, 10);
    fclose(file);
    return value;
}
