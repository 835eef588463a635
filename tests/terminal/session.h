/* A program in a terminal, for a test to type at and look at.
 *
 * There is one at a time. A wait that times out fails the test and prints the screen. */
#ifndef GULCH_TESTS_SESSION_H
#define GULCH_TESTS_SESSION_H

#include "emulator.h"
#include "pty.h"
#include "support/check.h"
#include "support/scratch.h"

#include "term/clock.h"

enum { SKIPPED = 77 };

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    int columns, rows;              /* 80 by 24 if 0 */
    const char *const *environment; /* as pty_spawn takes it */
    bool kitty;
    bool mute;      /* it answers nothing */
    Millis latency; /* of its answers */
} Setup;

typedef struct {
    Pty pty;
    Emulator emulator;
    Setup setup;       /* `mute` and `latency` may change on the way */
    bool withholding;  /* answers pile up for as long as this is set */
    Millis answer_due; /* when those that have piled up go */
    Millis wait_began;
    bool is_over; /* the program has ended, and all that it wrote has been read */
} Session;

/* A test in a scratch folder, whose session is closed even if it fails. Until it ends, $GULCH is
 * the game on the test clock (fast_clock.h), by which latencies and watches go too. */
#define session_test(test) cmocka_unit_test_setup_teardown(test, session_enter, session_leave)
int session_enter(void **state);
int session_leave(void **state);

/* The time as the game has it. */
Millis session_now(void);

/* These close the last session. The first takes the arguments of $GULCH. */
Session *session_gulch(const char *const *arguments, Setup setup);
Session *session_run(const char *const *command, Setup setup);

void session_type(Session *session, const char *bytes);
void session_resize(Session *session, int columns, int rows);

/* Carries bytes both ways until the condition holds. */
#define session_until(session, condition)                                                          \
    for ((session)->wait_began = clock_now(); !(condition);)                                       \
    session_advance(session, #condition, __FILE__, __LINE__)
void session_advance(Session *session, const char *awaited, const char *file, int line);

bool session_shows(Session *session, const char *text);
#define session_expect(session, text) session_until(session, session_shows(session, text))

/* Carries bytes both ways for a while, in order to show that something does not happen. */
void session_watch(Session *session, Millis duration);

/* Waits for the end, and returns the exit status, or 128 plus the signal. */
int session_finish(Session *session);

/* The modes, screen, cursor, keyboard and mouse are as they were at the start. */
void session_assert_restored(Session *session);

/* That, and no answer is left for the shell to read. For after the end. */
void session_assert_clean(Session *session);

#endif
