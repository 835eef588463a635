/* The line to the terminal: its modes, the bytes both ways, and the undoing of every change.
 *
 * Its state is static, because a signal handler must be able to reach it. */
#ifndef GULCH_TERM_TTY_H
#define GULCH_TERM_TTY_H

#include "input/parser.h"

#define TTY_ASK_STATUS "\033[5n"

/* Makes the line raw and sends `enter_sequence`. Leaving will send `leave_sequence`, which must
 * last. */
void tty_enter(const char *enter_sequence, const char *leave_sequence);

/* Undoes everything, and swallows the replies that are still on their way, so that none reaches the
 * shell. Safe in a signal handler, and does nothing the second time. */
void tty_leave(void);

/* Makes the line raw again, after a shell has had it. */
void tty_reassert(void);

/* The terminal keeps these for each screen, so they come after tty_enter. Asking for
 * releases also asks for the keyboard flags, and then for the attributes. */
void tty_report_releases(bool on);
void tty_report_focus(bool on);
void tty_report_mouse(bool on);
void tty_ask_attributes(void);

/* Never waits. What the line has no room for is kept, and then the line is blocked until tty_flush
 * has got rid of it. Call that when poll finds standard output ready. */
void tty_write(const char *bytes, size_t length);
bool tty_is_blocked(void);
void tty_flush(void);

/* Reads once, which blocks unless poll has found standard input ready. */
void tty_read(void);

/* parser_next and parser_deadline for what has been read. */
bool tty_next(Millis now, Input *input);
Millis tty_deadline(void);
bool tty_has_unparsed(void);

bool tty_has_hung_up(void);

/* 80 by 24 if the line does not know. */
void tty_size(int *columns, int *rows);

#endif
