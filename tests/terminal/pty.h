/* A program on a pseudo-terminal of its own. */
#ifndef GULCH_TESTS_PTY_H
#define GULCH_TESTS_PTY_H

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>

typedef struct {
    int master, slave; /* the master never blocks; keeping the slave open keeps its modes */
    pid_t pid;         /* 0 once it has been reaped */
    int status;        /* then, as waitpid gave it */
    struct termios modes_before;
} Pty;

/* Both lists end in NULL. TERM is xterm-256color unless `environment` has "TERM=...". A name with
 * no "=" is unset. Aborts if the machine has no pseudo-terminal to give. */
Pty pty_spawn(const char *const *command, const char *const *environment, int columns, int rows);

void pty_resize(const Pty *pty, int columns, int rows);
bool pty_has_ended(Pty *pty);

/* Kills the program if it still runs. */
void pty_close(Pty *pty);

/* The number after `name` in the program's /proc/PID/status, or -1 where there is no such file. */
long pty_status_field(const Pty *pty, const char *name);

#endif
