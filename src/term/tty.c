#include "term/tty.h"

#include "base/buffer.h"
#include "base/vec.h"
#include "term/clock.h"
#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* Flags 1, 2, 4 and 8: unambiguous codes, event types, alternate keys, and all keys as codes. */
#define PUSH_FLAGS "\033[>15u"
#define ASK_FLAGS "\033[?u"
#define POP_FLAGS "\033[<u"
#define FOCUS_ON "\033[?1004h"
#define FOCUS_OFF "\033[?1004l"
#define MOUSE_ON "\033[?1002h\033[?1006h" /* presses and drags, in decimal */
#define MOUSE_OFF "\033[?1002l\033[?1006l"
#define ASK_ATTRIBUTES "\033[c"

#define FIRST_REPLY_MS 1000 /* a terminal that has not answered by then never does */
#define LAST_REPLY_MS 1500  /* of silence, after which we leave without the rest */
#define BRIEF_MS 200        /* for a terminal that is probably gone */
#define MOST_COLUMNS 1000
#define MOST_ROWS 500

static struct {
    volatile sig_atomic_t entered, leaving, releases, focus, mouse;
    struct termios original;
    const char *leave_sequence;
    int output_flags;
    Buffer unsent;
    size_t sent; /* of that, since */
    Parser parser;
    Millis entry_time;
    int attributes_pending;
    bool answers, hung_up;
    bool abandoned; /* it took nothing while we were leaving */
} tty;

static bool wait_for(int descriptor, short events, Millis deadline)
{
    struct pollfd request = {.fd = descriptor, .events = events};
    int ready;
    do
        ready = poll(&request, 1, clock_timeout(deadline));
    while (ready < 0 ? errno == EINTR : !ready && clock_now() < deadline);
    return ready > 0;
}

/* Returns how much the line took. The shell shares the flags, so they change for only a moment. */
static size_t write_some(const char *bytes, size_t length)
{
    fcntl(STDOUT_FILENO, F_SETFL, tty.output_flags | O_NONBLOCK);
    ssize_t written = write(STDOUT_FILENO, bytes, length);
    tty.hung_up |= written < 0 && errno != EAGAIN && errno != EINTR;
    fcntl(STDOUT_FILENO, F_SETFL, tty.output_flags);
    return written < 0 ? 0 : (size_t)written;
}

/* For leaving, which cannot come back to it later, and may not allocate. */
static void write_all(const char *bytes, size_t length)
{
    Millis patience = signals_ending() ? BRIEF_MS : FIRST_REPLY_MS;
    for (size_t sent = 0; sent < length && !tty.hung_up && !tty.abandoned;) {
        sent += write_some(bytes + sent, length - sent);
        tty.abandoned = sent < length && !wait_for(STDOUT_FILENO, POLLOUT, clock_now() + patience);
    }
}

bool tty_is_blocked(void)
{
    return tty.sent < tty.unsent.length;
}

void tty_write(const char *bytes, size_t length)
{
    if (tty.leaving) {
        write_all(bytes, length);
    } else if (length && tty.entered && !tty.hung_up) {
        size_t sent = tty_is_blocked() ? 0 : write_some(bytes, length);
        if (sent < length)
            buffer_add(&tty.unsent, bytes + sent, length - sent);
    }
}

void tty_flush(void)
{
    tty.sent += write_some(tty.unsent.data + tty.sent, tty.unsent.length - tty.sent);
    if (!tty_is_blocked()) {
        buffer_free(&tty.unsent);
        tty.sent = 0;
    }
}

static void say(const char *string)
{
    tty_write(string, strlen(string));
}

void tty_read(void)
{
    char bytes[sizeof tty.parser.bytes];
    ssize_t length = read(STDIN_FILENO, bytes, parser_room(&tty.parser));
    if (length > 0)
        parser_add(&tty.parser, bytes, (size_t)length, clock_now());
    else if (length == 0 || (errno != EINTR && errno != EAGAIN))
        tty.hung_up = true;
}

bool tty_next(Millis now, Input *input)
{
    if (!parser_next(&tty.parser, now, input))
        return false;
    if (input->kind == INPUT_ATTRIBUTES && tty.attributes_pending > 0)
        tty.attributes_pending--;
    tty.answers |= input->kind == INPUT_ATTRIBUTES || input->kind == INPUT_STATUS;
    return true;
}

Millis tty_deadline(void)
{
    return parser_deadline(&tty.parser);
}

bool tty_has_unparsed(void)
{
    return tty.parser.length > 0;
}

bool tty_has_hung_up(void)
{
    return tty.hung_up;
}

void tty_ask_attributes(void)
{
    tty.attributes_pending++;
    say(ASK_ATTRIBUTES);
}

void tty_report_releases(bool on)
{
    if (on == tty.releases)
        return;
    tty.releases = on;
    say(on ? PUSH_FLAGS ASK_FLAGS : POP_FLAGS);
    if (on)
        tty_ask_attributes();
}

void tty_report_focus(bool on)
{
    if (on == tty.focus)
        return;
    tty.focus = on;
    say(on ? FOCUS_ON : FOCUS_OFF);
}

void tty_report_mouse(bool on)
{
    if (on == tty.mouse)
        return;
    tty.mouse = on;
    say(on ? MOUSE_ON : MOUSE_OFF);
}

void tty_reassert(void)
{
    struct termios raw = tty.original;
    raw.c_iflag &= ~(tcflag_t)(BRKINT | ICRNL | IGNCR | INLCR | ISTRIP | IXON);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN | ISIG);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

void tty_enter(const char *enter_sequence, const char *leave_sequence)
{
    /* This stops a background job until `fg`; before that, the modes are the shell's own. */
    tcdrain(STDIN_FILENO);
    if (signals_ending())
        return;
    if (tcgetattr(STDIN_FILENO, &tty.original) != 0) {
        tty.hung_up = true;
        return;
    }
    tty.output_flags = fcntl(STDOUT_FILENO, F_GETFL);
    tty.leave_sequence = leave_sequence;
    tty.entry_time = clock_now();
    tty.entered = true;
    tty_reassert();
    say(enter_sequence);
}

static Millis reply_deadline(Millis last_reply)
{
    if (signals_ending() == SIGHUP)
        return last_reply + BRIEF_MS;
    return tty.answers ? last_reply + LAST_REPLY_MS : tty.entry_time + FIRST_REPLY_MS;
}

/* A terminal answers in order, so once it has answered one last question it has no more to say. */
static void drain_replies(void)
{
    Millis last_reply = clock_now();
    if (last_reply < reply_deadline(last_reply))
        tty_ask_attributes();
    for (;;) {
        Input input;
        while (tty_next(clock_now(), &input))
            if (input.kind == INPUT_STATUS)
                last_reply = clock_now();
        Millis deadline = reply_deadline(last_reply);
        if (!tty.attributes_pending || tty.hung_up || clock_now() >= deadline ||
            !wait_for(STDIN_FILENO, POLLIN, deadline))
            return;
        tty_read();
    }
}

void tty_leave(void)
{
    if (!tty.entered)
        return;
    tty.leaving = true;
    write_all(buffer_text(&tty.unsent) + tty.sent, tty.unsent.length - tty.sent);
    tty.sent = tty.unsent.length;
    tty_report_releases(false);
    tty_report_focus(false);
    tty_report_mouse(false);
    say(tty.leave_sequence);
    if (!tty.abandoned)
        drain_replies();
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.original);
    tty.parser.length = 0;
    tty.attributes_pending = 0;
    tty.entered = tty.leaving = tty.abandoned = false;
}

void tty_size(int *columns, int *rows)
{
    struct winsize size = {0};
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col && size.ws_row;
    *columns = known ? int_min(size.ws_col, MOST_COLUMNS) : 80;
    *rows = known ? int_min(size.ws_row, MOST_ROWS) : 24;
}
