/* Starts ncurses on the best description of the terminal that this machine has, writing to a file
 * in memory, and reads strings out of that description. */
#ifndef GULCH_TERM_TERMINFO_H
#define GULCH_TERM_TERMINFO_H

#include "base/error.h"

#include <curses.h>

/* The spool collects what ncurses insists on writing to a descriptor. NULL, with errno set, on
 * failure. Close it with fclose. */
FILE *terminfo_open_spool(void);

/* Replaces the contents of `bytes` with all that was written since the last call. */
void terminfo_take_spool(FILE *spool, Buffer *bytes);

/* A TERM that is unknown here is taken for an xterm; one that cannot show a game is refused. */
SCREEN *terminfo_start(FILE *output, Error *error);

bool terminfo_has(const char *name);

/* These add a capability without its delays, or nothing if the terminal lacks it. */
void terminfo_add(Buffer *output, const char *name);
void terminfo_add_with(Buffer *output, const char *name, int first, int second);

#endif
