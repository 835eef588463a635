#include "command.h"

#include "base/memory.h"
#include "check.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LONGEST_RUN_SECONDS = 300, CANNOT_RUN = 127, SIGNALLED = 128 };

static _Noreturn void become(const char *program, const char *const *arguments, int out, int err)
{
    LIST(char *) words = {0};
    LIST_PUSH(words, memory_string(program));
    for (; *arguments; arguments++)
        LIST_PUSH(words, memory_string(*arguments));
    LIST_PUSH(words, NULL);
    int nothing = open("/dev/null", O_RDONLY);
    alarm(LONGEST_RUN_SECONDS);
    if (nothing >= 0 && dup2(nothing, STDIN_FILENO) >= 0 && dup2(out, STDOUT_FILENO) >= 0 &&
        dup2(err, STDERR_FILENO) >= 0)
        execv(program, words.items);
    perror(program);
    _exit(CANNOT_RUN);
}

static char *read_and_close(FILE *file)
{
    off_t size = lseek(fileno(file), 0, SEEK_END);
    char *text = memory_zeroed((size_t)size + 1, 1);
    assert_int_equal(pread(fileno(file), text, (size_t)size, 0), size);
    fclose(file);
    return text;
}

Outcome command_run(const char *const *arguments)
{
    const char *program = getenv("GULCH");
    assert_that(program, "GULCH is not set (run this test through make check)");
    FILE *out = tmpfile(), *err = tmpfile();
    assert_that(out && err, "cannot make a temporary file");
    pid_t child = fork();
    if (child == 0)
        become(program, arguments, fileno(out), fileno(err));
    int status = 0;
    assert_that(child > 0 && waitpid(child, &status, 0) == child, "cannot run %s", program);
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status),
                     read_and_close(out), read_and_close(err)};
}

void outcome_free(Outcome *outcome)
{
    free(outcome->out);
    free(outcome->err);
    *outcome = (Outcome){0};
}
