#include "base/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static FILE *become_child(const int ends[2], int niceness)
{
    close(ends[0]);
    int nothing = open("/dev/null", O_RDWR);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        dup2(nothing, standard);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
    FILE *out = fdopen(ends[1], "w");
    if (!out)
        _exit(EXIT_FAILURE);
    return out;
}

FILE *child_fork(Child *child, int niceness)
{
    *child = (Child){0};
    int ends[2];
    if (pipe(ends) != 0)
        return NULL;
    pid_t pid = fork();
    if (pid == 0)
        return become_child(ends, niceness);
    close(ends[1]);
    if (pid < 0) {
        close(ends[0]);
        return NULL;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    *child = (Child){.pid = pid, .pipe = ends[0]};
    return NULL;
}

bool child_listen(Child *child)
{
    char bytes[1 << 14];
    ssize_t length;
    while ((length = read(child->pipe, bytes, sizeof bytes)) > 0)
        buffer_add(&child->said, bytes, (size_t)length);
    return length < 0 && (errno == EAGAIN || errno == EINTR);
}

pid_t child_kill(Child *child)
{
    pid_t pid = child->pid;
    if (pid) {
        kill(pid, SIGKILL);
        close(child->pipe);
    }
    buffer_free(&child->said);
    *child = (Child){0};
    return pid;
}
