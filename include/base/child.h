/* A process that does slow work beside this one, and says through a pipe what it finds. */
#ifndef GULCH_BASE_CHILD_H
#define GULCH_BASE_CHILD_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

/* Zeroed, there is none. */
typedef struct {
    pid_t pid;
    int pipe;    /* to wait on */
    Buffer said; /* and not yet taken away by the caller */
} Child;

/* Returns twice, as fork does. In the new process it gives the stream to write to; that process has
 * no standard input or output, is nicer by so much, and must end with _exit. In this one it gives
 * NULL, and leaves `child` zeroed and errno set if it failed. */
FILE *child_fork(Child *child, int niceness);

/* Adds what it has said, without waiting. Returns whether it may say more. */
bool child_listen(Child *child);

/* Kills it and zeroes `child`. Returns its id, which the caller must wait for, or 0. */
pid_t child_kill(Child *child);

#endif
