/* Signals, turned into flags and a descriptor that the event loop can wait on. */
#ifndef GULCH_TERM_SIGNALS_H
#define GULCH_TERM_SIGNALS_H

#include <stdbool.h>

/* `rescue` runs inside the handler of a crash, on a stack of its own, and then the process dies as
 * it would have. False, with errno set, if there is no descriptor to spare. */
bool signals_install(void (*rescue)(void));

/* Puts the former handlers back. */
void signals_uninstall(void);

/* After that: dies of the signal that asked for the end, if one did, as a parent expects. */
void signals_die_if_asked(void);

/* Readable after any signal, until signals_clear_descriptor. */
int signals_descriptor(void);
void signals_clear_descriptor(void);

/* Whether SIGWINCH, SIGTSTP, SIGCONT or SIGURG has come since it was last taken. */
bool signals_take(int number);

/* The signal that asked the process to end, or 0. */
int signals_ending(void);

/* Stops the job as Ctrl-Z does, and returns when it goes on. */
void signals_stop_job(void);

#endif
