/* The process sends a byte for its progress now and then, a zero, and a replay or an error. */
#include "screens/heists/maker_process.h"

#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STEPS_PER_BYTE = 32, WHOLE = 100, POLITENESS = 5 };
enum { MARK_HEIST = 'H', MARK_ERROR = 'E' };

/* Others at an arcade see the level's name, so it gives no seed away. */
static void send_result(Maker *maker, FILE *out)
{
    Replay heist;
    Error error;
    Buffer text = {0};
    bool is_made = maker_take(maker, &heist, &error);
    if (is_made) {
        heist.level.path = memory_string("heist");
        replay_write(&heist, NULL, &text);
    }
    fprintf(out, "%c%c%s", 0, is_made ? MARK_HEIST : MARK_ERROR, is_made ? text.data : error.text);
}

/* The terminal stays the game's, however this ends. Nothing is freed: it all goes at once. */
static _Noreturn void serve(const HeistOrder *order, bool is_polite, int descriptor)
{
    signals_uninstall();
    memory_set_rescue(NULL);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        close(standard);
    if (is_polite)
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + POLITENESS);
    FILE *out = fdopen(descriptor, "w");
    Maker *maker = maker_open(order);
    for (int steps = 1; out && maker_work(maker); steps++)
        if (steps % STEPS_PER_BYTE == 0 &&
            (fputc(1 + (int)(WHOLE * maker_progress(maker)), out) == EOF || fflush(out) != 0))
            _exit(EXIT_FAILURE);
    if (out)
        send_result(maker, out);
    _exit(out && fflush(out) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

bool maker_process_open(MakerProcess *process, const HeistOrder *order, bool is_polite,
                        Error *error)
{
    int ends[2] = {-1, -1};
    pid_t pid = pipe(ends) == 0 ? fork() : -1;
    if (pid == 0) {
        close(ends[0]);
        serve(order, is_polite, ends[1]);
    }
    if (pid < 0)
        error_set(error, (Place){0}, "cannot start to make a heist: %s", strerror(errno));
    close(ends[1]);
    if (pid < 0) {
        close(ends[0]);
        return false;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    *process = (MakerProcess){pid, ends[0]};
    return true;
}

static Millis milliseconds(struct timeval time)
{
    return (Millis)time.tv_sec * 1e3 + (Millis)time.tv_usec / 1e3;
}

void maker_process_close(MakerProcess *process)
{
    struct rusage usage = {0};
    if (process->pid) {
        close(process->pipe);
        kill(process->pid, SIGKILL);
        while (wait4(process->pid, NULL, 0, &usage) < 0 && errno == EINTR)
            continue;
    }
    buffer_free(&process->said);
    *process = (MakerProcess){.cost = milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime)};
}

bool maker_process_listen(MakerProcess *process)
{
    char bytes[4096];
    ssize_t length;
    while ((length = read(process->pipe, bytes, sizeof bytes)) > 0)
        buffer_add(&process->said, bytes, (size_t)length);
    return length < 0 && (errno == EAGAIN || errno == EINTR);
}

double maker_process_progress(const MakerProcess *process)
{
    size_t count = strlen(buffer_text(&process->said));
    return count ? (double)(process->said.data[count - 1] - 1) / WHOLE : 0;
}

bool maker_process_take(const MakerProcess *process, Replay *heist, Error *error)
{
    size_t start = strlen(buffer_text(&process->said)) + 1;
    if (start >= process->said.length)
        return FAIL(error, (Place){0}, "the making of the heist broke off (is memory short?)");
    char *result = process->said.data + start;
    if (*result == MARK_ERROR)
        return FAIL(error, (Place){0}, "%s", result + 1);
    return replay_parse(heist, &(Text){"made", result + 1}, error);
}
