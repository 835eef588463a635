/* The character set of the player's terminal.
 *
 * The program runs in the C locale, so that string.upper and %a give every player the results that
 * are in a replay. Only ncurses, and the measuring of text, ever see the player's own locale. */
#ifndef GULCH_BASE_CHARSET_H
#define GULCH_BASE_CHARSET_H

#include <stdint.h>

/* Takes it from LC_ALL, LC_CTYPE or LANG. Until then it is ASCII. */
void charset_choose(void);

/* Between these two, LC_CTYPE is the player's, and no script may run. */
void charset_enter(void);
void charset_leave(void);

/* In columns; -1 if the terminal cannot show the character. */
int charset_width(uint32_t character);

#endif
