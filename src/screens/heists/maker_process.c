/* The process sends a byte for its progress now and then, a zero, and a replay or an error. */
#include "screens/heists/maker_process.h"

#include "term/signals.h"

#include <errno.h>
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
static _Noreturn void serve(const HeistOrder *order, FILE *out)
{
    signals_uninstall();
    memory_set_rescue(NULL);
    Maker *maker = maker_open(order);
    for (int steps = 1; maker_work(maker); steps++)
        if (steps % STEPS_PER_BYTE == 0 &&
            (fputc(1 + (int)((double)WHOLE * maker_progress(maker)), out) == EOF ||
             fflush(out) != 0))
            _exit(EXIT_FAILURE);
    send_result(maker, out);
    _exit(fflush(out) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

bool maker_process_open(MakerProcess *process, const HeistOrder *order, bool is_polite,
                        Error *error)
{
    *process = (MakerProcess){0};
    FILE *out = child_fork(&process->child, is_polite ? POLITENESS : 0);
    if (out)
        serve(order, out);
    return process->child.pid ||
           FAIL(error, (Place){0}, "cannot start to make a heist: %s", strerror(errno));
}

static Millis milliseconds(struct timeval time)
{
    return (Millis)time.tv_sec * 1e3 + (Millis)time.tv_usec / 1e3;
}

void maker_process_close(MakerProcess *process)
{
    struct rusage usage = {0};
    pid_t pid = child_kill(&process->child);
    while (pid && wait4(pid, NULL, 0, &usage) < 0 && errno == EINTR)
        continue;
    *process = (MakerProcess){.cost = milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime)};
}

bool maker_process_listen(MakerProcess *process)
{
    return child_listen(&process->child);
}

double maker_process_progress(const MakerProcess *process)
{
    size_t count = strlen(buffer_text(&process->child.said));
    return count ? (process->child.said.data[count - 1] - 1) / (double)WHOLE : 0;
}

bool maker_process_take(const MakerProcess *process, Replay *heist, Error *error)
{
    size_t start = strlen(buffer_text(&process->child.said)) + 1;
    if (start >= process->child.said.length)
        return FAIL(error, (Place){0}, "the making of the heist broke off (is memory short?)");
    char *result = process->child.said.data + start;
    if (*result == MARK_ERROR)
        return FAIL(error, (Place){0}, "%s", result + 1);
    return replay_parse(heist, &(Text){"made", result + 1}, error);
}
