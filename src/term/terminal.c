#include "term/terminal.h"

#include "base/memory.h"
#include "base/vec.h"
#include "term/pacer.h"
#include "term/screen.h"
#include "term/signals.h"
#include "term/tty.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* The keyboard flags without which some key would have no release: event types, and all keys. */
enum { NEEDED_FLAGS = 2 | 8 };

struct Terminal {
    Screen *screen;
    Pacer pacer;
    Throttle throttle;
    Millis block_deadline; /* when the last frame, if it has not all gone, is a stall */
    Buffer frame;
    LIST(struct pollfd) sources;
    int columns, rows;
    Protocol protocol;
    bool playing, interrupted, resumed;
    bool frame_pending; /* the screen lacks something that the caller has drawn */
};

static bool check_line(Error *error)
{
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        return true;
    if (getenv("SSH_CONNECTION") && !getenv("SSH_TTY"))
        return FAIL(error, (Place){0}, "this connection has no terminal (connect with ssh -t)");
    return FAIL(error, (Place){0},
                "input and output must be a terminal (remove the redirection; with ssh, add -t)");
}

static void reset_screen(Terminal *terminal)
{
    tty_size(&terminal->columns, &terminal->rows);
    screen_reset(terminal->screen, terminal->columns, terminal->rows);
}

/* Sends the frame, which may be empty, and whatever the pacer wants to ask after it. */
static void send_frame(Terminal *terminal)
{
    Query query = pacer_ask(&terminal->pacer, clock_now());
    if (query == QUERY_STATUS) {
        buffer_puts(&terminal->frame, TTY_ASK_STATUS);
        pacer_spend(&terminal->pacer, (int)terminal->frame.length);
    }
    tty_write(terminal->frame.data, terminal->frame.length);
    if (terminal->frame.length)
        terminal->block_deadline = clock_now() + PACER_STALL_MS;
    buffer_clear(&terminal->frame);
    if (query == QUERY_FENCE)
        tty_ask_attributes();
}

static void enter(Terminal *terminal)
{
    tty_enter(screen_enter_sequence(terminal->screen), screen_leave_sequence(terminal->screen));
    reset_screen(terminal);
    /* With no frame ahead of it, the first query measures the bare round trip. */
    terminal->pacer = (Pacer){.poor = terminal->pacer.poor};
    send_frame(terminal);
}

Terminal *terminal_open(bool color, Error *error)
{
    if (!check_line(error))
        return NULL;
    /* The handlers come first, because ncurses takes over any signal that has no handler. */
    memory_set_rescue(tty_leave);
    if (!signals_install(tty_leave)) {
        error_set(error, (Place){0}, "cannot watch for signals: %s", strerror(errno));
        return NULL;
    }
    Screen *screen = screen_open(color, error);
    if (!screen) {
        signals_uninstall();
        return NULL;
    }
    Terminal *terminal = memory_zeroed(1, sizeof *terminal);
    terminal->screen = screen;
    enter(terminal);
    return terminal;
}

void terminal_close(Terminal *terminal)
{
    tty_leave();
    screen_close(terminal->screen);
    buffer_free(&terminal->frame);
    free(terminal->sources.items);
    free(terminal);
    signals_uninstall();
}

TerminalFacts terminal_facts(const Terminal *terminal)
{
    return (TerminalFacts){
        .columns = terminal->columns,
        .rows = terminal->rows,
        .colors = screen_colors(terminal->screen),
        .type = screen_type(terminal->screen),
        .protocol = terminal->protocol,
        .round_trip = pacer_round_trip(&terminal->pacer),
        .link_is_poor = terminal->pacer.poor,
    };
}

void terminal_set_playing(Terminal *terminal, bool playing)
{
    terminal->playing = playing;
    /* Nothing may pile up behind a blocked line. The caller tries again once it has cleared. */
    if (tty_is_blocked()) {
        terminal->frame_pending = true;
        return;
    }
    tty_report_focus(playing);
    tty_report_releases(playing && terminal->protocol != PROTOCOL_ABSENT);
}

void terminal_set_mouse(Terminal *terminal, bool reported)
{
    if (tty_is_blocked())
        terminal->frame_pending = true;
    else
        tty_report_mouse(reported);
}

FrameFate terminal_present(Terminal *terminal, const Canvas *canvas)
{
    terminal->frame_pending = false;
    if (screen_shows(terminal->screen, canvas))
        return FRAME_UNCHANGED;
    if (!pacer_admit(&terminal->pacer, clock_now()) || tty_is_blocked()) {
        terminal->frame_pending = true;
        return FRAME_WITHHELD;
    }
    terminal->frame_pending =
        !screen_draw(terminal->screen, canvas, pacer_room(&terminal->pacer), &terminal->frame);
    if (!terminal->frame.length)
        return FRAME_UNCHANGED;
    send_frame(terminal);
    return FRAME_SENT;
}

void terminal_ring(Terminal *terminal)
{
    buffer_puts(&terminal->frame, "\a");
}

void terminal_suspend(Terminal *terminal)
{
    tty_leave();
    terminal->playing = false;
    signals_stop_job();
    enter(terminal);
    signals_take(SIGCONT);
    terminal->resumed = terminal->frame_pending = true;
}

static bool run_and_wait(const char *const *words)
{
    pid_t child = fork();
    if (child == 0) {
        execvp(words[0], (char *const *)words);
        _exit(EXIT_FAILURE);
    }
    void (*interrupt)(int) = signal(SIGINT, SIG_IGN), (*quit)(int) = signal(SIGQUIT, SIG_IGN);
    int status = -1;
    if (child > 0)
        waitpid(child, &status, 0);
    signal(SIGINT, interrupt);
    signal(SIGQUIT, quit);
    return status == 0;
}

bool terminal_run(Terminal *terminal, const char *const *words)
{
    tty_leave();
    if (signals_ending())
        return false;
    signals_uninstall();
    bool succeeded = run_and_wait(words);
    signals_install(tty_leave); /* with the descriptors that it has just given up */
    enter(terminal);
    terminal->frame_pending = true;
    return succeeded;
}

static void repaint(Terminal *terminal)
{
    reset_screen(terminal);
    terminal->frame_pending = true;
}

static TerminalEventKind learn_protocol(Terminal *terminal, bool present, TerminalEvent *event)
{
    terminal->protocol = present ? PROTOCOL_PRESENT : PROTOCOL_ABSENT;
    terminal_set_playing(terminal, terminal->playing);
    /* A terminal that does not know these sequences may have printed a part of them. */
    if (!present)
        repaint(terminal);
    event->has_protocol = present;
    return TERMINAL_PROTOCOL;
}

static TerminalEventKind take_key(Terminal *terminal, Keystroke stroke, TerminalEvent *event)
{
    event->stroke = stroke;
    event->more_follows = tty_has_unparsed();
    throttle_count_key(&terminal->throttle, event->time);
    if (stroke.key == KEYCODE_REDRAW && stroke.motion == MOTION_PRESS)
        repaint(terminal);
    if (stroke.key != KEYCODE_INTERRUPT || stroke.motion == MOTION_RELEASE)
        return TERMINAL_KEY;
    terminal->interrupted = true;
    return TERMINAL_QUIT;
}

static TerminalEventKind take_mouse(Terminal *terminal, Mouse mouse, TerminalEvent *event)
{
    event->mouse = mouse;
    event->more_follows = tty_has_unparsed();
    throttle_count_key(&terminal->throttle, event->time);
    return TERMINAL_MOUSE;
}

/* Here and below, TERMINAL_TIMEOUT means that there is nothing to tell. */
static TerminalEventKind take_input(Terminal *terminal, const Input *input, TerminalEvent *event)
{
    switch (input->kind) {
    case INPUT_KEY: return take_key(terminal, input->stroke, event);
    case INPUT_MOUSE: return take_mouse(terminal, input->mouse, event);
    case INPUT_FOCUS_LOST: return TERMINAL_FOCUS_LOST;
    case INPUT_FOCUS_GAINED: break;
    case INPUT_STATUS: pacer_acknowledge(&terminal->pacer, event->time); break;
    case INPUT_FLAGS:
        return learn_protocol(terminal, (input->flags & NEEDED_FLAGS) == NEEDED_FLAGS, event);
    case INPUT_ATTRIBUTES:
        pacer_pass_fence(&terminal->pacer);
        /* The flags were asked for first, so a terminal that has them has told them by now. */
        if (terminal->playing && terminal->protocol == PROTOCOL_UNKNOWN)
            return learn_protocol(terminal, false, event);
        break;
    }
    return TERMINAL_TIMEOUT;
}

static void take_signals(Terminal *terminal)
{
    if (signals_take(SIGTSTP))
        terminal_suspend(terminal);
    if (signals_take(SIGCONT)) {
        tty_reassert();
        repaint(terminal);
        terminal->resumed = true;
    }
    if (signals_take(SIGWINCH))
        repaint(terminal);
}

static TerminalEventKind take_arrivals(Terminal *terminal, bool looked, TerminalEvent *event)
{
    if (!signals_ending())
        take_signals(terminal);
    if (terminal->interrupted || signals_ending() || tty_has_hung_up())
        return TERMINAL_QUIT;
    if (signals_take(SIGURG))
        return TERMINAL_NOTIFIED;
    if (terminal->resumed) {
        terminal->resumed = false;
        return TERMINAL_RESUMED;
    }
    TerminalEventKind kind = TERMINAL_TIMEOUT;
    Millis silent_until = looked ? event->time : -INFINITY;
    for (Input input; kind == TERMINAL_TIMEOUT && tty_next(silent_until, &input);)
        kind = take_input(terminal, &input, event);
    return kind;
}

static Millis stall_time(const Terminal *terminal)
{
    return lesser(pacer_stall_time(&terminal->pacer),
                  tty_is_blocked() ? terminal->block_deadline : CLOCK_NEVER);
}

static TerminalEventKind check_link(Terminal *terminal, Millis now)
{
    if (now < stall_time(terminal))
        return TERMINAL_TIMEOUT;
    terminal->block_deadline = CLOCK_NEVER;
    pacer_give_up(&terminal->pacer);
    send_frame(terminal);
    return TERMINAL_STALLED;
}

/* The result of sleep_until. */
typedef struct {
    bool happened;
    bool looked; /* at the line, which a rest from a flood does not */
    bool ready;  /* one of the caller's descriptors is */
} Sleep;

enum { SOURCE_KEYS, SOURCE_ROOM, SOURCE_SIGNALS, SOURCE_OTHERS };

static void serve_own_sources(Terminal *terminal)
{
    const struct pollfd *sources = terminal->sources.items;
    if (sources[SOURCE_KEYS].revents) {
        throttle_count_read(&terminal->throttle, clock_now());
        tty_read();
    }
    if (sources[SOURCE_ROOM].revents)
        tty_flush();
    if (sources[SOURCE_SIGNALS].revents)
        signals_clear_descriptor();
}

static Sleep sleep_until(Terminal *terminal, Millis deadline, struct pollfd *others, int count)
{
    Millis now = clock_now(), next_read = throttle_next_read(&terminal->throttle, now);
    Sleep slept = {.happened = true, .looked = now >= next_read};
    deadline =
        lesser(deadline, slept.looked ? lesser(tty_deadline(), stall_time(terminal)) : next_read);
    terminal->sources.count = 0;
    LIST_PUSH(terminal->sources, (struct pollfd){slept.looked ? STDIN_FILENO : -1, POLLIN});
    LIST_PUSH(terminal->sources, (struct pollfd){tty_is_blocked() ? STDOUT_FILENO : -1, POLLOUT});
    LIST_PUSH(terminal->sources, (struct pollfd){signals_descriptor(), POLLIN});
    for (int i = 0; i < count; i++)
        LIST_PUSH(terminal->sources, others[i]);
    if (poll(terminal->sources.items, (nfds_t)terminal->sources.count, clock_timeout(deadline)) <=
        0)
        return slept;
    serve_own_sources(terminal);
    for (int i = 0; i < count; i++) {
        others[i].revents = terminal->sources.items[SOURCE_OTHERS + i].revents;
        slept.ready |= others[i].revents != 0;
    }
    return slept;
}

static bool can_catch_up(const Terminal *terminal, Millis now)
{
    return terminal->frame_pending && !pacer_is_behind(&terminal->pacer, now) && !tty_is_blocked();
}

TerminalEvent terminal_wait(Terminal *terminal, Millis deadline, struct pollfd *others, int count)
{
    for (int i = 0; i < count; i++)
        others[i].revents = 0;
    /* Time is judged only after a look at the line, lest our own lateness be blamed on it. */
    for (Sleep slept = {0};; slept = sleep_until(terminal, deadline, others, count)) {
        TerminalEvent event = {.time = clock_now()};
        event.kind = take_arrivals(terminal, slept.looked, &event);
        if (event.kind == TERMINAL_TIMEOUT && slept.looked)
            event.kind = check_link(terminal, event.time);
        if (event.kind == TERMINAL_TIMEOUT && can_catch_up(terminal, event.time)) {
            terminal->frame_pending = false;
            event.kind = TERMINAL_REDRAW;
        }
        if (event.kind == TERMINAL_TIMEOUT && slept.ready)
            event.kind = TERMINAL_DESCRIPTOR;
        if (event.kind != TERMINAL_TIMEOUT || (slept.happened && event.time >= deadline))
            return event;
    }
}
