/* The terminal on standard input and output: events in, pictures out.
 *
 * Nothing here waits on a terminal that has stopped reading, and a flood of keys is taken slowly.
 * However the process ends or stops, short of SIGKILL, the terminal is left as it was found.
 * Signals belong to the whole process, so only one Terminal may be open at a time. */
#ifndef GULCH_TERM_TERMINAL_H
#define GULCH_TERM_TERMINAL_H

#include "base/error.h"
#include "input/mouse.h"
#include "term/clock.h"
#include "view/canvas.h"

#include <poll.h>

typedef struct Terminal Terminal;

typedef enum {
    TERMINAL_TIMEOUT,    /* the deadline has come */
    TERMINAL_DESCRIPTOR, /* one of the caller's is ready */
    TERMINAL_KEY,        /* `stroke`; Ctrl-Z is one too, to be answered with terminal_suspend */
    TERMINAL_MOUSE,      /* `mouse` */
    TERMINAL_PROTOCOL,   /* `has_protocol`: the answer each time that play starts */
    TERMINAL_REDRAW,     /* present again: the size changed, or a withheld frame can go now */
    TERMINAL_NOTIFIED,   /* by another process, with SIGURG */
    TERMINAL_FOCUS_LOST, /* these three should pause the game */
    TERMINAL_STALLED,
    TERMINAL_RESUMED,
    TERMINAL_QUIT, /* Ctrl-C, a signal or a hang-up: save and close. Every later wait repeats it. */
} TerminalEventKind;

typedef struct {
    TerminalEventKind kind;
    Millis time;
    Keystroke stroke;
    Mouse mouse;
    bool more_follows; /* other input came with this key or report, so drawing can wait */
    bool has_protocol;
} TerminalEvent;

typedef enum { FRAME_SENT, FRAME_UNCHANGED, FRAME_WITHHELD } FrameFate;

typedef enum { PROTOCOL_UNKNOWN, PROTOCOL_PRESENT, PROTOCOL_ABSENT } Protocol;

typedef struct {
    int columns, rows;
    int colors;        /* 256, 8 or 0 */
    const char *type;  /* the terminfo entry in use */
    Protocol protocol; /* the kitty keyboard protocol */
    Millis round_trip; /* the shortest lately; INFINITY until the terminal has answered */
    bool link_is_poor; /* frames have been withheld again and again; stays true */
} TerminalFacts;

Terminal *terminal_open(bool color, Error *error);

/* Follow it with signals_die_if_asked. */
void terminal_close(Terminal *terminal);

TerminalFacts terminal_facts(const Terminal *terminal);

/* Sleeps until there is an event, or until `deadline` on clock_now, which may be CLOCK_NEVER. What
 * has already arrived comes before TERMINAL_TIMEOUT, even if the deadline is past.
 *
 * It also waits on the `count` descriptors in `others`, and sets their `revents` whatever the
 * event. */
TerminalEvent terminal_wait(Terminal *terminal, Millis deadline, struct pollfd *others, int count);

/* Releases and focus are reported only during play, so that a connection that drops at any other
 * time leaves the player's shell usable. Cheap when nothing changes. */
void terminal_set_playing(Terminal *terminal, bool playing);

/* While the mouse is reported, the terminal's own selecting and scrolling do not work. */
void terminal_set_mouse(Terminal *terminal, bool reported);

/* Shows the canvas, clipped to the screen, unless the link is behind, or has room for only a part.
 * Then TERMINAL_REDRAW follows once it has caught up. */
FrameFate terminal_present(Terminal *terminal, const Canvas *canvas);

/* Sounds the bell with the next frame. */
void terminal_ring(Terminal *terminal);

/* Hands the terminal back to the shell and stops. After `fg`, TERMINAL_RESUMED follows. */
void terminal_suspend(Terminal *terminal);

/* Lends the terminal to a program until that ends, and says whether it succeeded. The words end in
 * NULL. Meanwhile Ctrl-C is the program's, and any other signal acts as if this were not open. */
bool terminal_run(Terminal *terminal, const char *const *words);

#endif
