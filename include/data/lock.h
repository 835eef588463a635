/* Lets one process at a time read, change and replace a file. The system releases the lock of a
 * process that dies, so none is ever stale. */
#ifndef GULCH_DATA_LOCK_H
#define GULCH_DATA_LOCK_H

#include "base/error.h"

typedef struct {
    int descriptor;
} Lock;

/* Fails at once if another process has it. The lock is an empty file beside `path`, whose folder is
 * made if need be. */
bool lock_try(Lock *lock, const char *path, Error *error);

/* Waits its turn, but fails at a signal, or after a second in which the file has not changed. */
bool lock_take(Lock *lock, const char *path, Error *error);

void lock_release(Lock lock);

#endif
