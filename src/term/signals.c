#include "term/signals.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

typedef enum { ROLE_NOTICE, ROLE_ENDING, ROLE_CRASH } Role;

static const struct {
    int number;
    Role role;
} SIGNALS[] = {
    {SIGWINCH, ROLE_NOTICE}, {SIGTSTP, ROLE_NOTICE}, {SIGCONT, ROLE_NOTICE}, {SIGURG, ROLE_NOTICE},
    {SIGHUP, ROLE_ENDING},   {SIGINT, ROLE_ENDING},  {SIGTERM, ROLE_ENDING}, {SIGPIPE, ROLE_ENDING},
    {SIGALRM, ROLE_ENDING},  {SIGUSR1, ROLE_ENDING}, {SIGUSR2, ROLE_ENDING}, {SIGXCPU, ROLE_ENDING},
    {SIGQUIT, ROLE_CRASH},   {SIGSEGV, ROLE_CRASH},  {SIGBUS, ROLE_CRASH},   {SIGILL, ROLE_CRASH},
    {SIGFPE, ROLE_CRASH},    {SIGABRT, ROLE_CRASH},  {SIGTRAP, ROLE_CRASH},  {SIGSYS, ROLE_CRASH},
    {SIGXFSZ, ROLE_CRASH},
};

static struct sigaction former[COUNT_OF(SIGNALS)];
static volatile sig_atomic_t pending[COUNT_OF(SIGNALS)], ending;
static int wake_pipe[2];
static void (*rescue_terminal)(void);

/* A stack that has overflowed has no room for a handler. */
static char spare_stack[1 << 16];
static stack_t former_stack;

static int index_of(int number)
{
    int index = 0;
    while (index < COUNT_OF(SIGNALS) - 1 && SIGNALS[index].number != number)
        index++;
    return index;
}

static void on_signal(int number)
{
    int saved_errno = errno, index = index_of(number);
    if (SIGNALS[index].role == ROLE_CRASH) {
        rescue_terminal();
        sigaction(number, &former[index], NULL);
        raise(number);
    } else {
        pending[index] = 1;
        if (SIGNALS[index].role == ROLE_ENDING)
            ending = number;
        /* If the pipe is full, the loop will wake anyway. */
        ssize_t written = write(wake_pipe[1], "", 1);
        (void)written;
    }
    errno = saved_errno;
}

bool signals_install(void (*rescue)(void))
{
    if (pipe(wake_pipe) != 0)
        return false;
    for (int end = 0; end < 2; end++) {
        fcntl(wake_pipe[end], F_SETFL, O_NONBLOCK);
        fcntl(wake_pipe[end], F_SETFD, FD_CLOEXEC);
    }
    rescue_terminal = rescue;
    ending = 0;
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, &former_stack);
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        /* An ending must break off whatever is waiting. */
        struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
        if (SIGNALS[i].role == ROLE_NOTICE)
            action.sa_flags |= SA_RESTART;
        sigfillset(&action.sa_mask);
        pending[i] = 0;
        sigaction(SIGNALS[i].number, NULL, &former[i]);
        if (former[i].sa_handler != SIG_IGN || SIGNALS[i].role == ROLE_NOTICE)
            sigaction(SIGNALS[i].number, &action, NULL);
    }
    return true;
}

void signals_uninstall(void)
{
    for (int i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaction(SIGNALS[i].number, &former[i], NULL);
    sigaltstack(&former_stack, NULL);
    close(wake_pipe[0]);
    close(wake_pipe[1]);
}

void signals_die_if_asked(void)
{
    if (ending)
        raise(signals_ending());
}

int signals_descriptor(void)
{
    return wake_pipe[0];
}

void signals_clear_descriptor(void)
{
    char bytes[64];
    while (read(wake_pipe[0], bytes, sizeof bytes) > 0)
        continue;
}

bool signals_take(int number)
{
    int index = index_of(number);
    if (!pending[index])
        return false;
    pending[index] = 0;
    return true;
}

int signals_ending(void)
{
    return (int)ending;
}

void signals_stop_job(void)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
