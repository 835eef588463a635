/* Starts ncurses on the best description of the terminal that this machine has, and reads strings
 * out of it. */
#ifndef GULCH_TERM_TERMINFO_H
#define GULCH_TERM_TERMINFO_H

#include "base/error.h"

#include <curses.h>

/* A TERM that is unknown here is taken for an xterm; one that cannot show a game is refused. */
SCREEN *terminfo_start(FILE *output, Error *error);

bool terminfo_has(const char *name);

/* These add a capability without its delays, or nothing if the terminal lacks it. */
void terminfo_add(Buffer *output, const char *name);
void terminfo_add_with(Buffer *output, const char *name, int first, int second);

#endif
