/* An arcade in the folder `state`, which hosts the small pack in `pack`, and its visitors.
 *
 * A key is any word, or NULL for none. Visitors come through the variables that sshd would set, or
 * after hall_use_ssh through a real one, and then a key is a file's name. */
#ifndef GULCH_TESTS_ARCADE_HALL_H
#define GULCH_TESTS_ARCADE_HALL_H

#include "terminal/game.h"

/* A cmocka set-up and tear-down. The pack's levels are dash, which is short, and field. */
int hall_open(void **state);
int hall_close(void **state);
#define hall_test(test) cmocka_unit_test_setup_teardown(test, hall_open, hall_close)

/* hall_open without the test clock, for a test that is already in a scratch folder. */
void hall_prepare(void);

/* `config` is the file for ssh that the server wrote. */
void hall_use_ssh(const char *config);

/* More words for the shell's line that starts the game, before it and after. */
void hall_wrap(const char *before, const char *after);

/* Several may be there at once. */
Session *hall_enter(const char *key, const char *command);
void hall_leave(Session *visitor);

/* Runs a command without a terminal, and gives its exit status. */
int hall_ask(const char *key, const char *command);

/* The same for `gulch host state WORDS`, and for any line of shell. */
int hall_host(const char *words);
int hall_shell(const char *line);

/* All that the last of those three printed. */
const char *hall_said(void);

/* As session_until, but every visitor's terminal goes on working. */
#define hall_until(visitor, condition) session_until(visitor, (hall_carry(), (condition)))
void hall_expect(Session *visitor, const char *text);
void hall_carry(void);

/* Waits for a menu with that item, and chooses it. */
void hall_choose(Session *visitor, const char *item);

/* From the start of a level to its results, or to a note. */
void hall_win(Session *visitor);

#endif
