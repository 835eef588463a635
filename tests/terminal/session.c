#include "session.h"

#include "fast_clock.h"

#include "base/memory.h"

#include <poll.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATIENCE_MS 60000
#define GLANCE_MS 1
#define MOST_ARGUMENTS 16

static Session current;
static bool is_open;
static FastClock *fast_clock; /* NULL in real time */
static char *real_program;

static void close_session(void)
{
    if (is_open) {
        pty_close(&current.pty);
        emulator_close(&current.emulator);
    }
    is_open = false;
}

int session_enter(void **state)
{
    if (scratch_enter(state) != 0 || !getenv("GULCH"))
        return -1;
    real_program = memory_string(getenv("GULCH"));
    char *program = string_format("%s-fast", real_program);
    char *path = string_format("%s/.clock", getenv("HOME"));
    setenv("GULCH", program, 1);
    setenv(FAST_CLOCK_VARIABLE, path, 1);
    free(program);
    free(path);
    fast_clock = fast_clock_map();
    return 0;
}

Millis session_now(void)
{
    return clock_now() + (fast_clock ? fast_clock->skipped_ms : 0);
}

int session_leave(void **state)
{
    close_session();
    if (fast_clock) {
        setenv("GULCH", real_program, 1);
        free(real_program);
        munmap(fast_clock, sizeof *fast_clock);
        fast_clock = NULL;
    }
    return scratch_leave(state);
}

Session *session_run(const char *const *command, Setup setup)
{
    close_session();
    int columns = setup.columns ? setup.columns : 80, rows = setup.rows ? setup.rows : 24;
    current =
        (Session){.pty = pty_spawn(command, setup.environment, columns, rows), .setup = setup};
    emulator_open(&current.emulator, columns, rows);
    current.emulator.has_protocol = setup.kitty;
    is_open = true;
    return &current;
}

Session *session_gulch(const char *const *arguments, Setup setup)
{
    const char *command[MOST_ARGUMENTS + 2] = {getenv("GULCH")};
    assert_that(command[0], "GULCH must name the program");
    for (int i = 0; i < MOST_ARGUMENTS && arguments[i]; i++)
        command[i + 1] = arguments[i];
    return session_run(command, setup);
}

void session_type(Session *session, const char *bytes)
{
    assert_int_equal(write(session->pty.master, bytes, strlen(bytes)), strlen(bytes));
}

void session_resize(Session *session, int columns, int rows)
{
    emulator_resize(&session->emulator, columns, rows);
    pty_resize(&session->pty, columns, rows);
}

static void answer(Session *session)
{
    Buffer *replies = &session->emulator.replies;
    if (replies->length && !session->withholding && session_now() >= session->answer_due) {
        session_type(session, replies->data);
        buffer_clear(replies);
    }
}

/* Returns whether the program had written anything. */
static bool carry(Session *session)
{
    char bytes[1 << 14];
    bool had_output = false;
    poll(&(struct pollfd){.fd = session->pty.master, .events = POLLIN}, 1, GLANCE_MS);
    if (!session->emulator.replies.length)
        session->answer_due = session_now() + session->setup.latency;
    for (ssize_t length; (length = read(session->pty.master, bytes, sizeof bytes)) > 0;) {
        emulator_feed(&session->emulator, bytes, (size_t)length);
        had_output = true;
    }
    if (session->setup.mute)
        buffer_clear(&session->emulator.replies);
    answer(session);
    if (fast_clock && !had_output)
        fast_clock->test_is_idle = true;
    return had_output;
}

void session_advance(Session *session, const char *awaited, const char *file, int line)
{
    if (session->is_over || clock_now() - session->wait_began > PATIENCE_MS) {
        fputs(emulator_text(&session->emulator), stderr);
        check_failed(file, line, "gave up waiting for %s", awaited);
    }
    bool ended = pty_has_ended(&session->pty);
    session->is_over = !carry(session) && ended;
}

bool session_shows(Session *session, const char *text)
{
    return emulator_find(&session->emulator, text).col >= 0;
}

void session_watch(Session *session, Millis duration)
{
    for (Millis end = session_now() + duration; session_now() < end;)
        carry(session);
}

int session_finish(Session *session)
{
    session_until(session, pty_has_ended(&session->pty));
    while (carry(session))
        continue;
    int status = session->pty.status;
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

void session_assert_restored(Session *session)
{
    const Emulator *emulator = &session->emulator;
    const struct termios *before = &session->pty.modes_before;
    struct termios modes;
    assert_int_equal(tcgetattr(session->pty.slave, &modes), 0);
    assert_int_equal(modes.c_iflag, before->c_iflag);
    assert_int_equal(modes.c_oflag, before->c_oflag);
    assert_int_equal(modes.c_lflag, before->c_lflag);
    assert_memory_equal(modes.c_cc, before->c_cc, sizeof modes.c_cc);
    assert_false(emulator->alternate);
    assert_true(emulator->cursor_visible);
    assert_false(emulator->reports_focus);
    assert_false(emulator->reports_mouse || emulator->decimal_mouse);
    assert_int_equal(emulator->pushed[0] + emulator->pushed[1], 0);
}

void session_assert_clean(Session *session)
{
    session_assert_restored(session);
    assert_int_equal(session->emulator.replies.length, 0);
    /* The end of a line releases whatever the line discipline is holding back. */
    char line[256];
    session_type(session, "\n");
    assert_int_equal(read(session->pty.slave, line, sizeof line), 1);
}
