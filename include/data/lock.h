/* Lets one process at a time read, change and replace a file. The system releases the lock of a
 * process that dies, so none is ever stale. */
#ifndef GULCH_DATA_LOCK_H
#define GULCH_DATA_LOCK_H

#include "base/error.h"

typedef struct {
    int descriptor;
} Lock;

/* How long this process waits for a lock whose file is not changing: a second, until this is
 * called.
 */
void lock_set_patience(int milliseconds);

/* Waits its turn, but fails at a signal or when patience runs out. The lock is an empty file beside
 * `path`, whose folder is made if need be. */
bool lock_take(Lock *lock, const char *path, Error *error);

void lock_release(Lock lock);

#endif
